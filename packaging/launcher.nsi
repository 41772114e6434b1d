; Keezen.exe, which starts the server without a console and hands on its own arguments.

!include common.nsh
!include FileFunc.nsh

Caption "Keezen"
Icon "${ICON}"
SilentInstall silent

Section
  ; From a zip that is still closed, Windows takes out only the file that was double-clicked.
  ${IfNot} ${FileExists} "$EXEDIR\python\pythonw.exe"
    MessageBox MB_ICONINFORMATION "Pak het zip-bestand eerst uit: klik er met rechts op en kies \
      'Alles uitpakken'. Start Keezen daarna vanuit de uitgepakte map.$\n$\n\
      Unpack the zip file first: right-click it and choose 'Extract All'. \
      Then start Keezen from the unpacked folder."
    Abort
  ${EndIf}
  ${GetParameters} $0
  Exec '"$EXEDIR\python\pythonw.exe" ${SERVE} $0'
SectionEnd
