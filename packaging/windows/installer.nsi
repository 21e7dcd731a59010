; Installs for the current user, with no administrator's rights. /S is silent, and /D=DIRECTORY, given last, picks the place.
Unicode true
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
Name Catscope
OutFile "${OUT}"
BrandingText "Catscope ${VERSION}"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Catscope"
!define KIND "Catscope.Project"
InstallDir "$LOCALAPPDATA\Programs\Catscope"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include MUI2.nsh
!define MUI_ICON catscope.ico
!define MUI_UNICON catscope.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\bin\catscope.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Dutch
LangString running ${LANG_ENGLISH} "Close Catscope first."
LangString running ${LANG_GERMAN} "Schließen Sie zuerst Catscope."
LangString running ${LANG_DUTCH} "Sluit eerst Catscope."

; A running program cannot be replaced. Stop before anything else has changed.
!macro RemoveProgram name
    ${Do}
        Delete "$INSTDIR\bin\${name}.exe"
        ${IfNot} ${FileExists} "$INSTDIR\bin\${name}.exe"
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(running)" /SD IDCANCEL IDCANCEL`
            Abort "$(running)"
        ${EndIf}
    ${Loop}
!macroend

; The directory may hold the user's own files too, so only ours go.
!macro RemoveFiles
    !insertmacro RemoveProgram catscope
    !insertmacro RemoveProgram catscope-cli
    Delete "$INSTDIR\share\catscope\example\example.zip"
    Delete "$INSTDIR\share\catscope\example\notes.csv"
    Delete "$INSTDIR\share\catscope\example\answers.json"
    RMDir /r "$INSTDIR\share\doc\catscope"
!macroend

Section
    !insertmacro RemoveFiles
    SetOutPath "$INSTDIR"
    File /r "${FILES}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Catscope.lnk" "$INSTDIR\bin\catscope.exe"

    WriteRegStr HKCU "Software\Classes\.catscope" "" "${KIND}"
    WriteRegStr HKCU "Software\Classes\${KIND}" "" "Catscope project"
    WriteRegStr HKCU "Software\Classes\${KIND}\DefaultIcon" "" '"$INSTDIR\bin\catscope.exe",0'
    WriteRegStr HKCU "Software\Classes\${KIND}\shell\open\command" "" '"$INSTDIR\bin\catscope.exe" "%1"'
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED

    WriteRegStr HKCU "${ENTRY}" DisplayName Catscope
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\bin\catscope.exe"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveFiles
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR\bin"
    RMDir "$INSTDIR\share\catscope\example"
    RMDir "$INSTDIR\share\catscope"
    RMDir "$INSTDIR\share\doc"
    RMDir "$INSTDIR\share"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Catscope.lnk"
    DeleteRegKey HKCU "Software\Classes\.catscope"
    DeleteRegKey HKCU "Software\Classes\${KIND}"
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
