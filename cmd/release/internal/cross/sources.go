package cross

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// DebianPackages are all that the build needs on Debian or Ubuntu.
const DebianPackages = "binutils-source gcc-12-source g++ make xz-utils libgmp-dev libmpfr-dev libmpc-dev"

// debianSources is where Debian's source packages put their tarballs.
var debianSources = "/usr/src"

// source is a tarball.
type source struct{ path, hash string }

func findSources(options Options) (binutils, gcc source, err error) {
	binutils, err = findSource(options.Binutils, "binutils", "binutils/binutils-*.tar.*")
	if err != nil {
		return binutils, gcc, err
	}
	// The oldest that has the library of Go 1.18 comes first, since it is the one that has been tried.
	gcc, err = findSource(options.GCC, "gcc", "gcc-1[2-9]/gcc-*.tar.*")
	return binutils, gcc, err
}

func findSource(named, flag, debianPattern string) (source, error) {
	if named == "" {
		found, _ := filepath.Glob(filepath.Join(debianSources, debianPattern)) // The pattern is sound.
		if len(found) == 0 {
			return source{}, fmt.Errorf("the sources of %s are missing: name a GNU tarball with --%s, or run apt-get install %s",
				flag, flag, DebianPackages)
		}
		named = found[0]
	}
	path, err := filepath.Abs(named)
	if err != nil {
		return source{}, err
	}
	file, err := os.Open(path)
	if err != nil {
		return source{}, fmt.Errorf("--%s: %w", flag, err)
	}
	defer func() { _ = file.Close() }()
	sum := sha256.New()
	if _, err := io.Copy(sum, file); err != nil {
		return source{}, fmt.Errorf("--%s takes a tarball: %w", flag, err)
	}
	return source{path, fmt.Sprintf("%x", sum.Sum(nil))}, nil
}

// checkGCC refuses a tarball whose gccgo could not compile the program.
func checkGCC(tarball string) error {
	version, err := exec.Command("tar", "-xOf", tarball, "--occurrence", "--wildcards", "*/libgo/VERSION").Output()
	if err != nil {
		return fmt.Errorf("%s is not the sources of GCC with gccgo: tar finds no libgo/VERSION in it", tarball)
	}
	if library := strings.TrimSpace(string(version)); !strings.HasPrefix(library, "go1.18") {
		return fmt.Errorf("%s has the library of %s, and Bergerie needs that of go1.18, from GCC 12 on", tarball, library)
	}
	return nil
}

// checkHost names what this machine lacks, which the build would find only after some minutes.
func checkHost() error {
	var missing []string
	for _, program := range []string{"bash", "tar", "xz", "make", "gcc", "g++"} {
		if _, err := exec.LookPath(program); err != nil {
			missing = append(missing, program)
		}
	}
	for _, header := range []string{"gmp.h", "mpfr.h", "mpc.h"} {
		if exec.Command("gcc", "-E", "-x", "c", "-include", header, os.DevNull).Run() != nil {
			missing = append(missing, header)
		}
	}
	if len(missing) > 0 {
		return fmt.Errorf("building GCC needs %s: on Debian or Ubuntu, run apt-get install %s", strings.Join(missing, ", "), DebianPackages)
	}
	return nil
}
