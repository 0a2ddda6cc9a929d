# shellcheck shell=bash
# Sources of problems are cloned with it.
apt_install git
