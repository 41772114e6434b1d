; Keezen-setup.exe. It installs for one user, and never touches the data folder.

!include common.nsh
!include MUI2.nsh
!include WinVer.nsh

SetCompressor /SOLID lzma
AllowSkipFiles off
InstallDir "$LOCALAPPDATA\Programs\Keezen"
BrandingText "Keezen ${VERSION}"

!define APPS_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Keezen"
!define WARM_UP "import keezen.cli.commands, keezen.cli.serve, alembic.command"
!define UNINSTALLER "Keezen verwijderen.exe"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${FOLDER}/../side.bmp"

!define MUI_WELCOMEPAGE_TITLE "$(Welcome)"
!define MUI_WELCOMEPAGE_TEXT "$(WelcomeText)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(Done)"
!define MUI_FINISHPAGE_TEXT "$(DoneText)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Keezen.exe"
!define MUI_FINISHPAGE_RUN_TEXT "$(StartNow)"
!insertmacro MUI_PAGE_FINISH

!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(RemoveText)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; NSIS's own Dutch says "u", and Keezen says "je".
!define MUI_UNTEXT_CONFIRM_SUBTITLE "Keezen van deze computer verwijderen."
!define MUI_UNTEXT_UNINSTALLING_SUBTITLE "Even geduld, Keezen wordt verwijderd."
!define MUI_UNTEXT_FINISH_TITLE "Keezen is verwijderd"
!define MUI_UNTEXT_FINISH_SUBTITLE "Je potjes en toernooien zijn bewaard."
!define MUI_UNTEXT_ABORT_SUBTITLE "Keezen is niet verwijderd."

; Windows' own language chooses between them. The first is for all other languages.
!insertmacro MUI_LANGUAGE Dutch
!insertmacro MUI_LANGUAGE English

!macro Text name dutch english
  LangString ${name} ${LANG_DUTCH} "${dutch}"
  LangString ${name} ${LANG_ENGLISH} "${english}"
!macroend

!insertmacro Text Welcome "Welkom bij Keezen" "Welcome to Keezen"
!insertmacro Text WelcomeText \
  "Hiermee zet je Keezen op deze computer. Je hebt geen internet en geen beheerder nodig.$\r$\n$\r$\n\
  Heb je Keezen al? Dan wordt het bijgewerkt. Je potjes en toernooien blijven bewaard." \
  "This puts Keezen on this computer. You need neither the internet nor an administrator.$\r$\n$\r$\n\
  If you already have Keezen, it is upgraded. Your games and tournaments are kept."
!insertmacro Text Preparing "Keezen wordt klaargezet…" "Getting Keezen ready…"
!insertmacro Text Compiling \
  "De bots worden klaargezet voor deze computer. Dat kan een minuut duren…" \
  "Getting the bots ready for this computer. This can take a minute…"
!insertmacro Text Done "Keezen is geïnstalleerd" "Keezen is installed"
!insertmacro Text DoneText \
  "Je vindt Keezen voortaan in het menu Start. Het opent in je browser." \
  "From now on you find Keezen in the Start menu. It opens in your browser."
!insertmacro Text StartNow "Keezen nu starten" "Start Keezen now"
!insertmacro Text RemoveText \
  "Keezen wordt van deze computer verwijderd. Je potjes en toernooien blijven bewaard in:$\r$\n\
  $LOCALAPPDATA\keezen" \
  "Keezen will be removed from this computer. Your games and tournaments are kept in:$\r$\n\
  $LOCALAPPDATA\keezen"
!insertmacro Text Running \
  "Keezen staat nog aan en wordt nu gestopt. Alles wat is ingevoerd, blijft bewaard." \
  "Keezen is still running and will be stopped now. All that was entered is kept."
!insertmacro Text StillRunning \
  "Keezen kon niet worden gestopt. Start de computer opnieuw op en probeer het dan nog eens." \
  "Keezen could not be stopped. Restart the computer, and then try again."
!insertmacro Text OldWindows \
  "Keezen heeft Windows 10 of nieuwer nodig." "Keezen needs Windows 10 or later."

; ExecWait would hand on our standard handles, and Python does not start if those are invalid.
; A Python that hangs is ended after five minutes.
!macro RunPython arguments
  nsExec::Exec /TIMEOUT=300000 '"$INSTDIR\python\pythonw.exe" ${arguments}'
  Pop $0
!macroend

; Sets the error flag if our Python runs: Windows lets nobody write to a library that is loaded.
!macro CheckNotRunning
  ClearErrors
  FileOpen $0 "$INSTDIR\python\python3.dll" a
  FileClose $0
!macroend

; The whole folder goes, so that no file of an older release stays behind.
!macro RemoveProgram
  ${If} ${FileExists} "$INSTDIR\python\python3.dll"
    !insertmacro CheckNotRunning
    ${If} ${Errors}
      ${IfNot} ${Cmd} `MessageBox MB_OKCANCEL|MB_ICONINFORMATION "$(Running)" /SD IDOK IDOK`
        Quit
      ${EndIf}
      InitPluginsDir
      File "/oname=$PLUGINSDIR\stop_running.py" stop_running.py
      !insertmacro RunPython '"$PLUGINSDIR\stop_running.py"'
      Sleep 1000
      !insertmacro CheckNotRunning
      ${If} ${Errors}
        MessageBox MB_ICONSTOP "$(StillRunning)" /SD IDOK
        Abort
      ${EndIf}
    ${EndIf}
  ${EndIf}
  ${If} ${FileExists} "$INSTDIR\${UNINSTALLER}"
    RMDir /r "$INSTDIR\python"
    RMDir /r "$INSTDIR\Licenties"
  ${EndIf}
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "$(OldWindows)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\${UNINSTALLER}"
  File /r "${FOLDER}/*"
  ; Python compiles each module at its first use. Here that wait has a progress bar.
  DetailPrint "$(Preparing)"
  SetDetailsPrint none
  !insertmacro RunPython '-c "${WARM_UP}"'
  ; A browser that Keezen opens inherits this folder, and would keep ours from being removed.
  SetOutPath "$PROFILE"
  CreateShortcut "$SMPROGRAMS\Keezen.lnk" "$INSTDIR\python\pythonw.exe" "${SERVE}" \
    "$INSTDIR\python\keezen.ico"
  WriteRegStr HKCU "${APPS_KEY}" DisplayName "Keezen"
  WriteRegStr HKCU "${APPS_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APPS_KEY}" DisplayIcon "$INSTDIR\python\keezen.ico"
  WriteRegStr HKCU "${APPS_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${APPS_KEY}" UninstallString '"$INSTDIR\${UNINSTALLER}"'
  WriteRegDWORD HKCU "${APPS_KEY}" EstimatedSize ${SIZE_IN_KB}
  WriteRegDWORD HKCU "${APPS_KEY}" NoModify 1
  WriteRegDWORD HKCU "${APPS_KEY}" NoRepair 1
  ; This comes last and its outcome is ignored, because Keezen works without it.
  SetDetailsPrint both
  DetailPrint "$(Compiling)"
  SetDetailsPrint none
  !insertmacro RunPython '-P -m keezen.bots.warm_up'
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\Keezen.lnk"
  Delete "$INSTDIR\Keezen.exe"
  Delete "$INSTDIR\Lees mij.txt"
  Delete "$INSTDIR\${UNINSTALLER}"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${APPS_KEY}"
SectionEnd
