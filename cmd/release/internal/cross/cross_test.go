//go:build !gccgo && !windows

package cross

import (
	"context"
	"debug/elf"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"bergerie/cmd/release/internal/crosstest"
)

func mustHold(t *testing.T, got interface{}, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(fmt.Sprint(got), part) {
			t.Errorf("%q is missing from %q", part, fmt.Sprint(got))
		}
	}
}

func TestAFolderAndEveryFormOfItsTarGiveTheSameCopy(t *testing.T) {
	files := crosstest.Sysroot()
	files["usr/lib/libc.so.1"], files["usr/share/man/ls.1"] = "32 bits", "not needed"
	zipped := files.Tar(t, "")
	if out, err := exec.Command("gzip", zipped).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	hashes := map[string]bool{}
	for _, source := range []string{
		files.Folder(t), files.Tar(t, ""), files.Tar(t, "./"), files.Tar(t, "/"), files.Tar(t, "my station/"), zipped + ".gz",
	} {
		dir := filepath.Join(t.TempDir(), "copy")
		hash, err := takeSysroot(source, dir)
		target, _ := os.Readlink(filepath.Join(dir, "usr/lib/sparcv9/libm.so"))
		if err != nil || target != "../../../lib/sparcv9/libm.so.2" || exists(filepath.Join(dir, "usr/lib/libc.so.1")) {
			t.Errorf("%s: the link is to %q; %v", source, target, err)
		}
		hashes[hash] = true
	}
	if len(hashes) != 1 {
		t.Errorf("got %v", hashes)
	}
}

func TestAllThatASysrootLacksIsNamed(t *testing.T) {
	files := crosstest.Sysroot()
	for _, name := range []string{"usr/include/termios.h", "lib/sparcv9/libm.so.2", "usr/lib/sparcv9/crti.o"} {
		delete(files, name)
	}
	files["lib/sparcv9/libc.so.1"] = string(crosstest.Object{Machine: elf.EM_X86_64}.Bytes())
	files["usr/lib/crt1.o"] = ""
	_, err := takeSysroot(files.Tar(t, ""), t.TempDir())
	mustHold(t, err, "header usr/include/termios.h", "library lib/sparcv9/libm.so", "start file usr/lib/sparcv9/crti.o",
		"usr/lib/sparcv9/crt1.o", "libc.so is for EM_X86_64", TarLine)
	_, err = takeSysroot(t.TempDir(), t.TempDir())
	mustHold(t, err, "usr/include is missing")

	cut := crosstest.Sysroot().Tar(t, "")
	if err := os.Truncate(cut, 1100); err != nil {
		t.Fatal(err)
	}
	_, err = takeSysroot(cut, t.TempDir())
	mustHold(t, err, "not a whole .tar")
}

func TestNothingIsUnpackedOrLinkedOutsideTheCopy(t *testing.T) {
	outside := crosstest.Files{"secret.h": "secret"}.Folder(t)
	for want, added := range map[string]crosstest.Files{
		"leads out of it":  {"usr/include/../../../planted.h": ""},
		"is both a link":   {"usr/include/out": crosstest.Link + outside, "usr/include/out/planted.h": ""},
		"out is both a li": {"usr/include/out": crosstest.Link + outside, "usr/include/out/planted.h": crosstest.Link + "x"},
		"<nil>": {
			"usr/include/absolute.h": crosstest.Link + outside + "/secret.h",
			"usr/include/relative.h": crosstest.Link + strings.Repeat("../", 30) + outside + "/secret.h",
		},
	} {
		files, above := crosstest.Sysroot(), t.TempDir()
		for name, content := range added {
			files[name] = content
		}
		_, err := takeSysroot(files.Tar(t, ""), filepath.Join(above, "copy"))
		mustHold(t, err, want)
		_ = filepath.WalkDir(above, func(path string, _ fs.DirEntry, _ error) error {
			if content, _ := os.ReadFile(path); string(content) == "secret" || path == filepath.Join(above, "planted.h") {
				t.Errorf("%s: %s is outside", want, path)
			}
			return nil
		})
		if left, _ := os.ReadDir(outside); len(left) != 1 {
			t.Errorf("%s: outside are %v", want, left)
		}
	}
}

func mockOptions(t *testing.T) (crosstest.Host, Options) {
	host := crosstest.NewHost(t)
	sysroot := crosstest.Sysroot().Tar(t, "")
	return host, Options{Sysroot: sysroot, Binutils: host.Binutils, GCC: host.GCC, Cache: t.TempDir(), Progress: io.Discard}
}

func mustPrepare(t *testing.T, options Options) Toolchain {
	t.Helper()
	toolchain, err := Prepare(context.Background(), options)
	if err != nil {
		t.Fatal(err)
	}
	return toolchain
}

func TestTheToolsAreBuiltOnceAndGCCAgainForAnotherSysroot(t *testing.T) {
	host, options := mockOptions(t)
	var progress strings.Builder
	options.Progress = &progress
	toolchain := mustPrepare(t, options)
	mustHold(t, host.TakeLog(t), "--with-sysroot="+toolchain.sysroot(), "--enable-languages=c,go", "--disable-shared", "make all-gcc")
	mustHold(t, &progress, "binutils, step 1 of 4: unpack", "GCC, step 7 of 7: install")
	patched, _ := os.ReadFile(filepath.Join(toolchain.dir, "lfstack_64bit.go"))
	mustHold(t, string(patched), "addrBits = 56")
	if again := mustPrepare(t, options); again != toolchain || host.TakeLog(t) != "" || exists(filepath.Join(toolchain.dir, buildFolder)) {
		t.Errorf("got %v, and then %v", toolchain, again)
	}
	files := crosstest.Sysroot()
	files["usr/include/termios.h"] = "changed"
	options.Sysroot = files.Folder(t)
	if other := mustPrepare(t, options); other == toolchain || strings.Count(host.TakeLog(t), "configure") != 1 {
		t.Errorf("got %v again, or binutils was built again", other)
	}
}

func TestABuildGoesOnFromWhereItFailedOrWasInterrupted(t *testing.T) {
	host, options := mockOptions(t)
	host.Write(t, "before-make", `[ "$*" != all-gcc ] || { echo 'x.c:1: error: no room'; exit 2; }`)
	_, err := Prepare(context.Background(), options)
	mustHold(t, err, "build the compiler", "x.c:1: error: no room", "The whole log is")
	host.TakeLog(t)

	host.Write(t, "before-make", `[ -n "$*" ] || { : >"$dir/started"; sleep 600 & wait; }`)
	ctx, interrupt := context.WithCancel(context.Background())
	go func() {
		defer interrupt()
		for start := time.Now(); !exists(filepath.Join(host.Dir, "started")) && time.Since(start) < time.Minute; {
			time.Sleep(time.Millisecond)
		}
	}()
	_, err = Prepare(ctx, options)
	if log := host.TakeLog(t); !errors.Is(err, ErrInterrupted) || log != "make all-gcc\nmake \n" {
		t.Errorf("got %v after %q", err, log)
	}

	// The lock is free once the child of make has ended too.
	host.Write(t, "before-make", "")
	for start := time.Now(); err != nil; time.Sleep(time.Millisecond) {
		if time.Since(start) > time.Minute {
			t.Fatal(err)
		}
		_, err = Prepare(context.Background(), options)
	}
	if log := host.TakeLog(t); log != "make \nmake install\n" {
		t.Errorf("got %q", log)
	}
}

func TestWhatWouldStopABuildIsSaidBeforeAnythingIsBuilt(t *testing.T) {
	host, sound := mockOptions(t)
	defer func(path string) { debianSources = path }(debianSources)
	debianSources = t.TempDir()
	for want, spoil := range map[string]func(*Options){
		"apt-get install binutils-source": func(o *Options) { o.Binutils = "" },
		"--gcc: open":                     func(o *Options) { o.GCC = "gone.tar.xz" },
		"--cache":                         func(o *Options) { o.Cache += "/my cache" },
		"usr/include is missing":          func(o *Options) { o.Sysroot = t.TempDir() },
		"library of go1.16":               func(o *Options) { o.GCC = crosstest.Files{"libgo/VERSION": "go1.16.5"}.Tar(t, "gcc-11/") },
		"not the sources of GCC":          func(o *Options) { o.GCC = o.Binutils },
	} {
		options := sound
		spoil(&options)
		_, err := Prepare(context.Background(), options)
		mustHold(t, err, want)
	}
	t.Setenv("PATH", t.TempDir())
	_, err := Prepare(context.Background(), sound)
	mustHold(t, err, "needs bash, tar, xz, make, gcc, g++, gmp.h")
	if log := host.TakeLog(t); log != "" {
		t.Errorf("got %q", log)
	}
}

func TestAProgramIsRefusedForEachThingThatWouldStopItOnTheStation(t *testing.T) {
	_, options := mockOptions(t)
	toolchain := mustPrepare(t, options)
	type object = crosstest.Object
	const shiftLeftBySixteen uint32 = 0x85287010
	for want, spoil := range map[string]func(*object){
		"<nil>":                         func(*object) {},
		"not a program for 64-bit":      func(o *object) { o.Machine = elf.EM_PPC64 },
		"its interpreter is":            func(o *object) { o.Interpreter = "/lib64/ld-linux.so.2" },
		"libgo.so.21, which should":     func(o *object) { o.Libraries = append(o.Libraries, "libgo.so.21") },
		"libz.so.1, which the sysroot":  func(o *object) { o.Libraries = append(o.Libraries, "libz.so.1") },
		"libraries has socket_function": func(o *object) { o.Imports = append(o.Imports, "socket_function") },
		"invalid packing":               func(o *object) { o.Content = crosstest.BigEndian(shiftLeftBySixteen) },
	} {
		program := crosstest.Program()
		spoil(&program)
		_, err := toolchain.CheckProgram(filepath.Join(crosstest.Files{"bergerie": string(program.Bytes())}.Folder(t), "bergerie"))
		mustHold(t, err, want)
	}
}

func TestALayoutThatDiffersFromTheHeadersIsNamed(t *testing.T) {
	host, options := mockOptions(t)
	toolchain := mustPrepare(t, options)
	host.WriteCompilers(t, crosstest.Program(), len(terminalFacts()), 60)
	_, err := toolchain.CheckLayouts(t.TempDir())
	mustHold(t, err, "sizeof(struct termios) is 0 in the headers, and 60 in the program")
}

func TestEveryNumberOfTheStandInForUnixIsChecked(t *testing.T) {
	source, err := os.ReadFile("../unix/unix.go")
	if err != nil {
		t.Fatal(err)
	}
	checked := fmt.Sprint(terminalFacts())
	for _, line := range strings.Split(string(source), "\n") {
		if words := strings.Fields(line); len(words) == 3 && words[2] == "syscall."+words[0] {
			mustHold(t, checked, "unix."+words[0]+"}")
		}
	}
}
