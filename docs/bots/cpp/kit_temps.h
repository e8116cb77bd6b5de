// The time that ia has for a move. This file needs no other, so it goes with the course's headers too.
//
//   #include "kit_temps.h"
//   while (kit_temps_utilise() < kit_temps_limite() * 8 / 10) chercher_encore();
#ifndef KIT_TEMPS_H
#define KIT_TEMPS_H

#include <ctime>

struct kit_horloge {
  int limite;
  std::clock_t debut;

  static kit_horloge& unique() {
    static kit_horloge horloge = {1000, 0};
    return horloge;
  }
};

// The milliseconds allowed for this move.
inline int kit_temps_limite() { return kit_horloge::unique().limite; }

// The milliseconds used for this move, as the referee counts them: processor time, of all threads together.
// A call takes about a microsecond, so a search should ask once in a thousand positions or so.
inline int kit_temps_utilise() { return static_cast<int>((std::clock() - kit_horloge::unique().debut) * 1000.0 / CLOCKS_PER_SEC); }

// Starts the clock of a move. The kit calls it before ia, and a main of your own should too.
inline void kit_temps_demarrer(int limite) { kit_horloge::unique() = {limite, std::clock()}; }

#endif
