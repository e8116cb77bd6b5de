//go:build linux && !gccgo

package main

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

var baseline = flag.String("baseline", "", "the `PROGRAM` of another release, which BenchmarkAClassOfThirty compares with")

// BenchmarkAClassOfThirty plays bots that answer at once, so that compiling, confining and refereeing are most of the time.
func BenchmarkAClassOfThirty(b *testing.B) {
	dir, sources := b.TempDir(), map[string]string{}
	example, err := os.ReadFile("../../docs/bots/cpp/ia0.cpp")
	if err != nil {
		b.Fatal(err)
	}
	for group := 1; group <= 30; group++ {
		name := fmt.Sprint("Groupe ", group)
		sources[name] = strings.Replace(string(example), "rand() % 100", fmt.Sprint("rand() % ", 100+group), 1)
		writeTestFile(b, filepath.Join(dir, "class", name, "ia0.cpp"), sources[name])
	}
	writeDownload(b, filepath.Join(dir, "download.zip"), sources)
	program := filepath.Join(dir, "bergerie")
	if out, err := exec.Command("go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	seconds := func(program, flags string) float64 {
		command := exec.Command(program, strings.Fields("tournament war --seed 1 --csv "+flags)...)
		command.Dir = dir
		started := time.Now()
		if out, err := command.CombinedOutput(); err != nil || strings.Contains(string(out), "First forfeit") {
			b.Fatalf("%v\n%s", err, out)
		}
		return time.Since(started).Seconds()
	}
	for i := 0; i < b.N; i++ {
		confined := seconds(program, "--class class")
		b.ReportMetric(confined, "s-unpacked")
		b.ReportMetric(seconds(program, "--class download.zip --feedback feedback"), "s-zip-to-feedback")
		if *baseline != "" {
			b.ReportMetric(confined/seconds(*baseline, "--class class"), "x-baseline")
		}
	}
}
