; What the installer and the launcher share. build_download.py defines VERSION, FOLDER and TARGET.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
ManifestSupportedOS all
Name "Keezen"
OutFile "${TARGET}"

!define ICON "${FOLDER}/python/keezen.ico"
!define SERVE "-m keezen serve"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Keezen"
VIAddVersionKey /LANG=0 FileDescription "Keezen"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

!include LogicLib.nsh
