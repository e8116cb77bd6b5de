//go:build !gccgo && !windows

package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"bergerie/cmd/release/internal/cross"
	"bergerie/cmd/release/internal/crosstest"
)

func TestAnUnknownTargetListsTheKnownOnes(t *testing.T) {
	if err := checkTargets([]string{"linux/amd64", "plan9/386"}); err == nil || !strings.Contains(err.Error(), solarisSparc) {
		t.Errorf("got %v", err)
	}
}

func TestAMissingCompilerNamesItsPackages(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	if err := new(release).build(context.Background(), linuxSparc); err == nil || !strings.Contains(err.Error(), "install gccgo-sparc64-linux-gnu") {
		t.Errorf("got %v", err)
	}
}

func TestAChangedUnisegIsNoticed(t *testing.T) {
	if _, err := withoutGenerics("package uniseg"); err == nil {
		t.Error("got no error")
	}
}

func TestAnOldLinuxCompilerIsRefused(t *testing.T) {
	s := newStation(t, "Linux")
	t.Setenv("GCCGO", s.compiler("bin/gccgo", "11.3.0", linuxMachine))
	if err := new(release).build(context.Background(), linuxSparc); err == nil || !strings.Contains(err.Error(), "needs 12 or later") {
		t.Errorf("got %v", err)
	}
}

func TestASolarisCompilerAddsTheBinaryPackage(t *testing.T) {
	if testing.Short() {
		t.Skip("it vendors the module")
	}
	s := newStation(t, "Linux")
	t.Setenv("GCCGO", s.compiler("bin/gccgo", "14", solarisMachine))
	r := release{out: t.TempDir()}
	if err := r.run(context.Background(), []string{solarisSparc}); err != nil {
		t.Fatal(err)
	}
	s.linked("-lsocket -lnsl -lsendfile")
	for archive, want := range map[string]struct{ file, commands string }{
		"bergerie-solaris-sparc64":     {"bergerie", unixCommands},
		"bergerie-solaris-sparc64-kit": {"src/golang.org/x/sys/unix/unix.go", kitCommands},
	} {
		path := filepath.Join(r.out, archive+".tar.gz")
		readme, err := exec.Command("tar", "-xzOf", path, archive+"/README.md").Output()
		if text := string(readme); !strings.Contains(text, want.commands) || strings.Contains(text, "go run") {
			t.Errorf("the README of %s is not for a package (%v):\n%s", archive, err, text)
		}
		listing, err := exec.Command("tar", "-tzf", path).Output()
		for _, name := range []string{want.file, "README.md", "bergerie.1", "check.sh"} {
			if !strings.Contains(string(listing), archive+"/"+name+"\n") {
				t.Errorf("%s lacks %s (%v)", archive, name, err)
			}
		}
	}
}

func TestASysrootGivesAPackageOnlyIfItsProgramPassesTheChecks(t *testing.T) {
	if testing.Short() {
		t.Skip("it vendors the module")
	}
	const factCount = 56
	host, out := crosstest.NewHost(t), t.TempDir()
	options := cross.Options{Sysroot: crosstest.Sysroot().Tar(t, ""), Binutils: host.Binutils, GCC: host.GCC, Cache: t.TempDir()}
	run := func(program crosstest.Object) error {
		host.WriteCompilers(t, program, factCount, 0)
		return (&release{out: out, cross: options}).run(context.Background(), []string{solarisSparc})
	}
	archive, unfit := filepath.Join(out, "bergerie-solaris-sparc64.tar.gz"), crosstest.Program()
	unfit.Imports = []string{"epoll_wait"}
	err := run(unfit)
	if _, missing := os.Stat(archive); missing == nil || !strings.Contains(fmt.Sprint(err), "epoll_wait") {
		t.Errorf("got %v", err)
	}
	if err := run(crosstest.Program()); err != nil {
		t.Fatal(err)
	}
	packed, err := exec.Command("tar", "-xzOf", archive, "bergerie-solaris-sparc64/bergerie").Output()
	if log := host.TakeLog(t); string(packed) != string(crosstest.Program().Bytes()) || !strings.Contains(log, "-static-libgo -static-libgcc") {
		t.Errorf("got %v, after\n%s", err, log)
	}
}

func TestAPackagePassesItsOwnCheck(t *testing.T) {
	if testing.Short() || runtime.GOOS != "linux" {
		t.Skip("it builds a package for Linux, and runs it")
	}
	r := release{out: t.TempDir()}
	if err := r.run(context.Background(), []string{"linux/" + runtime.GOARCH}); err != nil {
		t.Fatal(err)
	}
	command := exec.Command("sh", "-c", "tar -xzf *.tar.gz && sh bergerie-*/check.sh")
	command.Dir = r.out
	if out, err := command.CombinedOutput(); err != nil || !strings.Contains(string(out), "The check passed") {
		t.Errorf("got %v\n%s", err, out)
	}
}
