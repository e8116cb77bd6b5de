// Package cross builds a compiler for Solaris on SPARC, and checks the program that it makes without running it.
//
// The user's sysroot is copied (sysroot.go) and checked (needs.go). Binutils and GCC (sources.go) are then built against it
// into a cache (toolchain.go), by steps that go on after an interruption (steps.go), with one change to libgo (packing.go).
// A program is held against the sysroot's libraries (program.go), and the terminal's layouts against its headers (layouts.go).
package cross

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// Machine is the target's name for the GNU tools.
const Machine = "sparcv9-sun-solaris2.11"

// Options say what to build a toolchain from.
type Options struct {
	// Sysroot is a folder or a tar file with the station's headers and libraries.
	Sysroot string
	// Binutils and GCC are tarballs of their sources. Left empty, they are Debian's.
	Binutils, GCC string
	// Cache is the folder that keeps toolchains.
	Cache    string
	Progress io.Writer
}

// Toolchain is a compiler that has been built for one sysroot.
type Toolchain struct{ dir string }

func (t Toolchain) sysroot() string { return filepath.Join(t.dir, "sysroot") }

// Tool returns the path of a compiler: gcc or gccgo.
func (t Toolchain) Tool(name string) string { return filepath.Join(t.dir, "bin", Machine+"-"+name) }

// These are how the tools are configured. A change to them, or to libgo's patch, makes another toolchain.
var (
	binutilsOptions = []string{
		"--target=" + Machine, "--with-sysroot", "--disable-nls", "--disable-werror",
		"--disable-gprof", "--disable-gprofng", "--disable-gold",
	}
	// With no shared libgo or libgcc to link, the station needs neither.
	gccOptions = []string{
		"--target=" + Machine, "--enable-languages=c,go", "--with-gnu-as", "--with-gnu-ld", "--disable-shared", "--disable-multilib",
		"--disable-nls", "--disable-lto", "--disable-libgomp", "--disable-libquadmath", "--disable-libssp", "--disable-libsanitizer",
		"--disable-libcc1", "--without-isl",
	}
)

// Prepare returns the toolchain of a sysroot. It checks the sysroot first, and then builds whatever the cache lacks.
func Prepare(ctx context.Context, options Options) (Toolchain, error) {
	cache, err := openCache(options.Cache)
	if err != nil {
		return Toolchain{}, err
	}
	locked, err := lock(filepath.Join(cache, "lock"))
	if err != nil {
		return Toolchain{}, err
	}
	defer func() { _ = locked.Close() }()
	copied := filepath.Join(cache, "new-sysroot")
	defer func() { _ = os.RemoveAll(copied) }()
	sysrootHash, err := takeSysroot(options.Sysroot, copied)
	if err != nil {
		return Toolchain{}, fmt.Errorf("the sysroot %s cannot be used: %w", options.Sysroot, err)
	}
	binutils, gcc, err := findSources(options)
	if err != nil {
		return Toolchain{}, err
	}
	binutilsDir := filepath.Join(cache, "binutils-"+keyOf(append(binutilsOptions, binutils.hash)))
	t := Toolchain{filepath.Join(cache, "gcc-"+keyOf(append(gccOptions, binutilsDir, gcc.hash, sysrootHash, widePacking)))}
	b := builder{ctx: ctx, progress: options.Progress, lock: locked}
	if isDone(t.dir, installStep) {
		_, _ = fmt.Fprintln(options.Progress, "using the compiler in", t.dir)
		return t, nil
	}
	if err := checkHost(); err != nil {
		return t, err
	}
	if err := checkGCC(gcc.path); err != nil {
		return t, err
	}
	if err := t.keepSysroot(copied); err != nil {
		return t, err
	}
	_, _ = fmt.Fprintf(options.Progress, "the cache has no compiler for this sysroot's files: building one in %s\n", t.dir)
	if err := b.buildBinutils(binutilsDir, binutils.path); err != nil {
		return t, err
	}
	return t, b.buildGCC(t, binutilsDir, gcc.path)
}

func openCache(cache string) (string, error) {
	cache, err := filepath.Abs(cache)
	if err != nil {
		return "", err
	}
	if i := strings.IndexAny(cache, " \t\n:;#$&'\"\\()|*?<>`%,="); i >= 0 {
		return "", fmt.Errorf("GCC cannot be built in %q, which holds %q: name another folder with --cache", cache, cache[i])
	}
	if err := os.MkdirAll(cache, 0o755); err != nil {
		return "", fmt.Errorf("%w: name another folder with --cache", err)
	}
	return cache, nil
}

func takeSysroot(source, dir string) (hash string, err error) {
	// An interrupted run may have left a part of one.
	if err := os.RemoveAll(dir); err != nil {
		return "", err
	}
	hash, err = copySysroot(source, dir)
	if err != nil {
		return "", err
	}
	return hash, checkSysroot(dir)
}

// keepSysroot leaves in place the copy of an interrupted run, since make would take a new one's files for changed.
func (t Toolchain) keepSysroot(copied string) error {
	if exists(t.sysroot()) {
		return nil
	}
	if err := os.MkdirAll(t.dir, 0o755); err != nil {
		return err
	}
	return os.Rename(copied, t.sysroot())
}

func keyOf(parts []string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\n")))
	return fmt.Sprintf("%x", sum[:6])
}

func makeCommand(targets ...string) []string {
	// The manuals are not built: Debian's sources lack them.
	return append([]string{"make", fmt.Sprint("-j", runtime.NumCPU()), "MAKEINFO=true"}, targets...)
}

func (b builder) buildBinutils(dir, tarball string) error {
	return b.run("binutils", dir, []step{
		unpackStep(tarball),
		configureStep(append([]string{"--prefix=" + dir}, binutilsOptions...)),
		{name: "build", command: makeCommand()},
		{name: installStep, command: makeCommand("install")},
	})
}

func (b builder) buildGCC(t Toolchain, binutilsDir, tarball string) error {
	tools := filepath.Join(binutilsDir, Machine, "bin")
	b.path = filepath.Join(binutilsDir, "bin")
	paths := []string{
		"--prefix=" + t.dir, "--with-sysroot=" + t.sysroot(),
		"--with-as=" + filepath.Join(tools, "as"), "--with-ld=" + filepath.Join(tools, "ld"),
	}
	return b.run("GCC", t.dir, []step{
		unpackStep(tarball),
		{name: "patch libgo", action: func() error { return widenPacking(filepath.Join(t.dir, sourceFolder)) }},
		configureStep(append(paths, gccOptions...)),
		{name: "build the compiler", command: makeCommand("all-gcc")},
		{name: "build its libraries", command: makeCommand()},
		// This stamp has make take the manual of GCC's hooks for checked, which Debian's empty one cannot be.
		{name: "leave out the manuals", action: func() error { return touch(filepath.Join(t.dir, buildFolder, "gcc", "s-tm-texi")) }},
		{name: installStep, command: makeCommand("install")},
	})
}

func touch(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, []byte("done\n"), 0o644)
}
