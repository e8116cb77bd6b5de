package interrupt

import (
	"testing"
	"time"
)

func TestTheWaitsComeToUnderASecondUnlessTheUserChooses(t *testing.T) {
	for _, setting := range []string{"", "soon", "5", "-1s", "0"} {
		t.Setenv("BERGERIE_GRACE", setting)
		if grace() <= 0 || grace()+wordsTime >= time.Second {
			t.Errorf("%q gives a grace of %v", setting, grace())
		}
	}
	t.Setenv("BERGERIE_GRACE", "10s")
	if grace() != 10*time.Second {
		t.Errorf("got %v", grace())
	}
}
