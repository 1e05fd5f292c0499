# make                            builds the compiler
# make run PROG=fact.tau ARG=10   compiles a program into build/, and runs it
# make test                       runs your unit tests
# make test LAB=3                 runs the suites of labs 1 to 3 with JUnit

PROG ?= answer.tau
JAVA = "$${JAVA_HOME:+$$JAVA_HOME/bin/}java" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC
TOOLS = build/classes:lib/*
SOURCES = Tau.flex Tau.cup $(shell find src tools -type d -o -name '*.java')
export PROG ARG

.PHONY: all run test clean

all: build/built

build/built: $(SOURCES)
	@$(JAVA) tools/Build.java >&2

run: all
	@file=$$PROG; [ -e "$$file" ] || [ ! -e "examples/$$file" ] || file=examples/$$file; \
	  ./compile "$$file" > build/Tau.j
	@$(JAVA) -cp '$(TOOLS)' Assemble build/Tau.j >&2
	@set -f; $(JAVA) -cp 'build:$(TOOLS)' Driver $$ARG

test:
	@$(JAVA) tools/Build.java test >&2
	@$(JAVA) -Dlab=$(LAB) -cp '$(TOOLS)' org.junit.runner.JUnitCore $(if $(LAB),LabTest,CompilerTest)

clean:
	rm -rf build target
