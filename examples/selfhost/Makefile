# Builds the self-hosted compiler, and proves that it compiles itself. README.md has the details.

TAU = $(firstword $(wildcard ../../tau ../../bin/tau))
OUT = ../../build/selfhost
JAVA = $(if $(JAVA_HOME),"$(JAVA_HOME)/bin/java",java)
ITSELF = library/prelude.tau main.tau

.PHONY: jvm native bootstrap labs

# What ./compile runs.
jvm:
	$(TAU) build -o $(OUT)/jvm main.tau

native:
	$(TAU) build --target c -o $(OUT)/c main.tau
	$(CC) -O2 $(OUT)/c/Tau.c -lm -o $(OUT)/native

bootstrap: jvm native
	@echo '1. The Java compiler built it for the JVM, and through C.'
	$(JAVA) -cp $(OUT)/jvm Driver $(ITSELF) >$(OUT)/by-jvm.j
	$(OUT)/native $(ITSELF) >$(OUT)/by-native.j
	cmp $(OUT)/by-jvm.j $(OUT)/by-native.j
	@echo '2. Both compile its source to the same Jasmin.'
	$(TAU) check $(OUT)/by-jvm.j
	$(TAU) run $(OUT)/by-jvm.j $(ITSELF) >$(OUT)/by-itself.j
	cmp $(OUT)/by-jvm.j $(OUT)/by-itself.j
	@echo '3. That Jasmin compiles the source to the same bytes: a fixed point.'

# The native program starts faster than a JVM, which tells over hundreds of tests.
labs: native
	$(TAU) lab test --lab 9 -C ../.. \
	  --compiler '"$(abspath $(OUT))/native" "$(CURDIR)/library/prelude.tau"'
