#!/bin/sh
# A compiler that adds where it should multiply.
./tau "$1" | sed s/imul/iadd/
