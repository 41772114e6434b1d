from keezen.cli.commands import main

main(prog_name="keezen")
