# make                            builds the compiler
# make run PROG=fact.tau ARG=10   compiles a program into build/, and runs it
# make test                       runs the unit tests

PROG ?= answer.tau
JAVA = "$${JAVA_HOME:+$$JAVA_HOME/bin/}java"
TOOLS = build/classes:lib/*
SOURCES = Tau.flex Tau.cup $(shell find src test tools -name '*.java')
export PROG ARG

.PHONY: all run test clean

all: build/built

build/built: $(SOURCES)
	@$(JAVA) -XX:TieredStopAtLevel=1 -cp 'lib/*' tools/Build.java >&2
	@chmod +x compile
	@touch $@

run: all
	@file=$$PROG; [ -e "$$file" ] || [ ! -e "examples/$$file" ] || file=examples/$$file; \
	  ./compile "$$file" > build/Tau.j
	@$(JAVA) -cp '$(TOOLS)' Assemble build/Tau.j >&2
	@set -f; $(JAVA) -cp 'build:$(TOOLS)' Driver $$ARG

test: all
	@$(JAVA) -cp '$(TOOLS)' org.junit.runner.JUnitCore CompilerTest

clean:
	rm -rf build
