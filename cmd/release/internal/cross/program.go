package cross

import (
	"debug/elf"
	"errors"
	"fmt"
	"io"
	"sort"
	"strings"
)

// interpreter is the runtime linker of 64-bit programs on Solaris.
const interpreter = "/usr/lib/sparcv9/ld.so.1"

// CheckProgram returns a line for each check that a program has passed, and the first that it fails.
func (t Toolchain) CheckProgram(path string) (passed []string, err error) {
	program, err := elf.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = program.Close() }()
	for _, check := range []func(*elf.File) (string, error){checkHeader, t.checkImports, checkPacking} {
		line, err := check(program)
		if err != nil {
			return passed, err
		}
		passed = append(passed, line)
	}
	return passed, nil
}

func checkHeader(program *elf.File) (string, error) {
	if !isSparc64(program) || program.Type != elf.ET_EXEC {
		return "", fmt.Errorf("it is %v for %v, %v, and not a program for 64-bit SPARC", program.Type, program.Machine, program.Class)
	}
	var named []byte
	for _, segment := range program.Progs {
		if segment.Type == elf.PT_INTERP {
			named, _ = io.ReadAll(segment.Open()) // What cannot be read is not the right name.
		}
	}
	if got := strings.TrimRight(string(named), "\x00"); got != interpreter {
		return "", fmt.Errorf("its interpreter is %q, and not %s", got, interpreter)
	}
	if program.Section(".debug_info") == nil {
		return "", errors.New("it has no debugging information, which libgo needs to walk its stacks")
	}
	return fmt.Sprintf("it is %v for %v, started by %s", program.Class, program.Machine, interpreter), nil
}

// checkImports sees that the station has each library and each symbol, with nothing to install.
func (t Toolchain) checkImports(program *elf.File) (string, error) {
	libraries, err := program.ImportedLibraries()
	if err != nil {
		return "", err
	}
	exported := map[string]bool{}
	for _, name := range libraries {
		if strings.HasPrefix(name, "libgo.") || strings.HasPrefix(name, "libgcc") {
			return "", fmt.Errorf("it needs %s, which should have been linked into it", name)
		}
		if err := t.addExports(exported, name); err != nil {
			return "", fmt.Errorf("it needs %s, which the sysroot does not give: %w", name, err)
		}
	}
	symbols, err := program.DynamicSymbols()
	if err != nil {
		return "", err
	}
	var missing []string
	count := 0
	for _, symbol := range symbols {
		if symbol.Section != elf.SHN_UNDEF || elf.ST_BIND(symbol.Info) != elf.STB_GLOBAL || elf.ST_TYPE(symbol.Info) == registerSymbol {
			continue
		}
		count++
		if !exported[symbol.Name] {
			missing = append(missing, symbol.Name)
		}
	}
	if len(missing) > 0 {
		sort.Strings(missing)
		return "", fmt.Errorf("none of its libraries has %s", strings.Join(missing, ", "))
	}
	return fmt.Sprintf("the sysroot has its %d symbols, in %s", count, strings.Join(libraries, ", ")), nil
}

// registerSymbol is the type of a symbol that only says that a program uses one of SPARC's global registers.
const registerSymbol = elf.STT_LOPROC

func (t Toolchain) addExports(exported map[string]bool, name string) error {
	library, err := openLibrary(t.sysroot(), name)
	if err != nil {
		return err
	}
	defer func() { _ = library.Close() }()
	symbols, err := library.DynamicSymbols()
	for _, symbol := range symbols {
		if symbol.Section != elf.SHN_UNDEF {
			exported[symbol.Name] = true
		}
	}
	return err
}

// contentOf returns the bytes of a function or a variable.
func contentOf(file *elf.File, name string) ([]byte, error) {
	symbols, err := file.Symbols()
	if err != nil {
		return nil, err
	}
	for _, symbol := range symbols {
		if symbol.Name != name || symbol.Section == elf.SHN_UNDEF || int(symbol.Section) >= len(file.Sections) {
			continue
		}
		section, content := file.Sections[symbol.Section], make([]byte, symbol.Size)
		_, err := section.ReadAt(content, int64(symbol.Value-section.Addr))
		return content, err
	}
	return nil, fmt.Errorf("it has no symbol %s", name)
}
