package cross

import (
	"debug/elf"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// These are what the compiler's build and the program's link take from a sysroot.
var (
	neededHeaders = []string{
		"stdio.h", "math.h", "pthread.h", "signal.h", "termios.h", "ucontext.h", "unistd.h",
		"sys/mman.h", "sys/socket.h", "sys/types.h", "netinet/in.h", "v9/sys/privregs.h",
	}
	neededLibraries  = []string{"libc.so", "libm.so", "libpthread.so", "librt.so", "libsocket.so", "libnsl.so", "libsendfile.so"}
	neededStartFiles = []string{"crti.o", "crtn.o", "values-Xa.o", "values-xpg6.o"}
)

// checkSysroot names all that a copy lacks.
func checkSysroot(dir string) error {
	var problems []string
	if exists(filepath.Join(dir, "usr/include")) {
		for _, header := range neededHeaders {
			if !exists(filepath.Join(dir, "usr/include", header)) {
				problems = append(problems, "the header usr/include/"+header+" is missing")
			}
		}
	} else {
		problems = append(problems, "usr/include is missing: name the folder that holds usr and lib, or install system/header")
	}
	startFiles := neededStartFiles
	// From Solaris 11.4, GCC leaves this one to the system.
	if exists(filepath.Join(dir, "usr/lib/crt1.o")) {
		startFiles = append([]string{"crt1.o"}, startFiles...)
	}
	problems = append(problems, problemsWith(dir, "library", libraryFolders[0], neededLibraries)...)
	problems = append(problems, problemsWith(dir, "start file", libraryFolders[1], startFiles)...)
	if len(problems) == 0 {
		return nil
	}
	return fmt.Errorf("\n  %s\nOn the station, run: %s", strings.Join(problems, "\n  "), TarLine)
}

func problemsWith(dir, kind, usualFolder string, names []string) (problems []string) {
	for _, name := range names {
		file, err := openLibrary(dir, name)
		switch {
		case os.IsNotExist(err):
			problems = append(problems, fmt.Sprintf("the %s %s/%s is missing, or is a link to what is missing", kind, usualFolder, name))
		case err != nil:
			problems = append(problems, fmt.Sprintf("the %s %s is not an ELF file: %v", kind, name, err))
		default:
			if !isSparc64(file) {
				problem := fmt.Sprintf("the %s %s is for %v, %v, and not for 64-bit SPARC", kind, name, file.Machine, file.Class)
				problems = append(problems, problem)
			}
			_ = file.Close() // It was only read.
		}
	}
	return problems
}

// openLibrary opens a library or a start file of a sysroot.
func openLibrary(dir, name string) (*elf.File, error) {
	for _, folder := range libraryFolders {
		if path := filepath.Join(dir, folder, name); exists(path) {
			return elf.Open(path)
		}
	}
	return nil, os.ErrNotExist
}

func isSparc64(file *elf.File) bool {
	return file.Class == elf.ELFCLASS64 && file.Data == elf.ELFDATA2MSB && file.Machine == elf.EM_SPARCV9
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
