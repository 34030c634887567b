# Targets: all, check, install, uninstall, clean.
NAME = accessibility-audit
LDLIBS = -lm

SDK := $(shell pkg-config --variable=sdkdir webmcp-bridge)
include $(or $(SDK),$(error Add the folder of webmcp-bridge.pc to PKG_CONFIG_PATH))/plugin.mk
