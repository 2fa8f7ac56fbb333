# Like fmt's own, this accepts a request for any earlier version, unless a range ends before it.
set(PACKAGE_VERSION 99.0.0)
if(NOT PACKAGE_FIND_VERSION_RANGE OR PACKAGE_FIND_VERSION_MAX VERSION_GREATER PACKAGE_VERSION)
  set(PACKAGE_VERSION_COMPATIBLE TRUE)
endif()
