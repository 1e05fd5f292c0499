# `make help` lists the targets.

PROG ?= fact.tau
PREFIX ?= /usr/local
MVN ?= mvn
VSCODE = tools/editor/vscode
JDK = $(if $(JAVA_HOME),"$(JAVA_HOME)"/bin/)
MAVEN = $(MVN) --batch-mode --no-transfer-progress

# PROG and ARG reach the shell through the environment, so that they stay text.
override PROG := $(value PROG)
override ARG := $(value ARG)
export PROG ARG MVN

# Error Prone and the formatter work inside javac.
JAVAC_INTERNALS = $(foreach p,api file main model parser processing tree util, \
    --add-exports=jdk.compiler/com.sun.tools.javac.$(p)=ALL-UNNAMED) \
  $(foreach p,code comp,--add-opens=jdk.compiler/com.sun.tools.javac.$(p)=ALL-UNNAMED)
LINT = MAVEN_OPTS="$(strip $(JAVAC_INTERNALS))" $(MAVEN) -Plint

.PHONY: help run test bootstrap fuzz mutants bench figures dist vsix install lint format clean

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-10s %s\n", $$1, $$2 }' Makefile

run: ## Compile into build/ and run: make run PROG=fact.tau ARG=10 [OPT=-O]
	@for file in "$$PROG" "examples/$$PROG" "examples/$$PROG.tau" "$$PROG"; do [ ! -f "$$file" ] || break; done; \
	  set -f; exec ./tau run $(OPT) --output build "$$file" $$ARG

test: ## Run the tests
	@./tau --version
	$(MAVEN) test

bootstrap: ## Have the compiler that is written in Tau compile itself, to a fixed point (needs cc)
	@$(MAKE) -C examples/selfhost bootstrap

fuzz: $(if $(COUNT)$(ON),,mutants) ## Run mutants, unless COUNT or ON is set; then compare the back ends on random programs: [SEED=0] [COUNT=100000] [SIZE=25] [ON=jvm,vm-O]
	$(MAVEN) --quiet --projects driver --also-make test -Dtest='DifferentialTest#onRandomPrograms' \
	  -Dfuzz.seed=$(or $(SEED),0) -Dfuzz.count=$(or $(COUNT),100000) \
	  -Dfuzz.size=$(SIZE) -Dfuzz.on=$(ON) -Dfuzz.without=$(WITHOUT)

mutants: ## Compare the Jasmin checker with the JVM on damaged classes: [SEED=0] [MUTANTS=50000]
	$(MAVEN) --quiet --projects tools/workbench --also-make test -Dtest=MutationTest \
	  -Dfuzz.seed=$(or $(SEED),0) -Dfuzz.mutants=$(or $(MUTANTS),50000)

bench: ## Measure speed: [ONLY="answer compile"] [PROGRAMS="fib tak"] [ROUNDS=5]
	@./tau --version
	@$(MAVEN) --quiet test-compile >&2
	@$(JDK)java -cp 'driver/target/lib/*:driver/target/test-classes' -Dbench.rounds=$(or $(ROUNDS),5) \
	  -Dbench.programs="$(PROGRAMS)" tau.driver.bench.Bench $(ONLY)

figures: tools/node_modules ## Draw the book's pictures again (needs Node.js 20 and Chromium)
	@./tau --version
	FIGURES=book-notes/figures node tools/explorer/src/test/browser/figures.js

dist: ## Write dist/tau.tar.gz and dist/tau.zip, which need only a JDK: [SOLUTIONS=yes]
	@./tau --version
	rm -rf dist/tau dist/tau.tar.gz dist/tau.zip
	driver/bin/stage dist/tau
	cd dist && tar -czf tau.tar.gz tau && zip -qr tau.zip tau && rm -rf tau

vsix: $(VSCODE)/node_modules ## Write dist/tau.vsix, the extension for VS Code (needs Node.js 20)
	mkdir -p dist
	npm --prefix $(VSCODE) --silent run package -- --out "$(CURDIR)/dist/tau.vsix"

install: ## Install into PREFIX/share/tau, with the link PREFIX/bin/tau: [PREFIX=/usr/local] [SOLUTIONS=yes]
	@./tau --version
	driver/bin/stage "$(DESTDIR)$(PREFIX)/share/tau"
	mkdir -p "$(DESTDIR)$(PREFIX)/bin"
	ln -sf ../share/tau/bin/tau "$(DESTDIR)$(PREFIX)/bin/tau"

lint: tools/node_modules $(VSCODE)/node_modules ## Check format, style, types and scripts (on JDK 17, with Node.js 20)
	@$(LINT) spotless:check checkstyle:check compile
	git grep -lE '^#!.*[/ ](ba)?sh$$' | xargs shellcheck
	npm --prefix tools --silent run lint
	npm --prefix $(VSCODE) --silent run lint

format: tools/node_modules $(VSCODE)/node_modules ## Format the source (on JDK 17, with Node.js 20)
	@$(LINT) spotless:apply
	npm --prefix tools --silent run format
	npm --prefix $(VSCODE) --silent run format

# The tools that check the explorer's page.
tools/node_modules: tools/package-lock.json
	npm --prefix tools ci --prefer-offline --loglevel=error

$(VSCODE)/node_modules: $(VSCODE)/package-lock.json
	npm --prefix $(VSCODE) ci --prefer-offline --loglevel=error

clean: ## Delete all that was built
	rm -rf build dist target */target tools/*/target
