# shellcheck shell=bash
# Finds or installs the browsers that the tests run in. A missing one is an error, never a skip.

# Prints the first of its arguments that is a command.
first_command() {
  local name
  for name in "$@"; do
    command -v "$name" && return
  done
  return 1
}

find_chromium() {
  first_command "${CHROMIUM:-chromium}" chromium-browser google-chrome \
    "/Applications/Chromium.app/Contents/MacOS/Chromium" \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
}

find_firefox() {
  first_command "${FIREFOX:-firefox}" firefox-esr "/Applications/Firefox.app/Contents/MacOS/firefox"
}

# Exports CHROMIUM, the browser's path.
need_chromium() {
  find_chromium >/dev/null || from_apt chromium
  CHROMIUM=$(find_chromium)
  export CHROMIUM
}

need_chromedriver() {
  has chromedriver || from_apt chromium-driver
  need_chromium
}

# Exports FIREFOX too.
need_browsers() {
  need_chromedriver
  find_firefox >/dev/null || from_apt firefox-esr
  FIREFOX=$(find_firefox)
  export FIREFOX
  need_tool geckodriver
  need_webkit
}

# WebKitGTK is for Linux alone. It has no headless mode, so it draws on a virtual display.
need_webkit() {
  [[ $OSTYPE == linux* ]] || return 0
  { has WebKitWebDriver && has Xvfb; } || from_apt webkit2gtk-driver xvfb
}
