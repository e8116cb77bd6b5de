// Speaks the bot protocol, and calls ia for each move.
// This file relies only on what the course declares, so it goes with the course's headers too.
#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <iostream>
#include <sstream>
#include <string>

#include "ia0.h"
#include "kit_coup.h"
#include "kit_temps.h"

// Weak where the linker allows it, since a student's own jeu.cpp does not define them.
#if defined(__ELF__) || defined(__sun)
extern std::string regle_pertes __attribute__((weak)), regle_egalite __attribute__((weak));
#else
extern std::string regle_pertes, regle_egalite;
#endif

// Not every linker of Solaris knows priorities. There, main.cpp must be named first.
#ifdef __sun
#define KIT_FIRST __attribute__((constructor))
#else
#define KIT_FIRST __attribute__((constructor(101)))
#endif

// The namespace keeps these names apart from those that a student adds to the headers.
namespace kit {
namespace {

int depuis_arbitre, vers_arbitre;

// Returns a copy of a descriptor that no program started by ia inherits.
int reserver(int descripteur) {
#ifdef _WIN32
  return dup(descripteur);
#else
  int copie = fcntl(descripteur, F_DUPFD, 20);
  fcntl(copie, F_SETFD, FD_CLOEXEC);
  return copie;
#endif
}

// Keeps the protocol to this file: from here on, standard output is standard error, and standard
// input is empty. It runs before the constructors of global variables, which may print too.
KIT_FIRST void isoler_protocole() {
  depuis_arbitre = reserver(0);
  vers_arbitre = reserver(1);
#ifdef _WIN32
  int vide = open("NUL", O_RDWR);
#else
  int vide = open("/dev/null", O_RDWR);
#endif
  dup2(vide, 0);
  dup2(2, 1);
  // What was printed must be out before a crash.
  std::setvbuf(stdout, nullptr, _IONBF, 0);
}

// It reads with no buffer of the C library's, which a child process could rewind.
bool recevoir(std::string& ligne) {
  static std::string recu;
  while (recu.find('\n') == std::string::npos) {
    char morceau[512];
    long taille = ::read(depuis_arbitre, morceau, sizeof morceau);
    if (taille < 0 && errno == EINTR) continue;
    if (taille <= 0 && recu.empty()) return false;
    if (taille <= 0) recu += '\n';
    else recu.append(morceau, taille);
  }
  ligne = recu.substr(0, recu.find('\n'));
  recu.erase(0, ligne.size() + 1);
  return true;
}

void envoyer(const std::string& ligne) {
  while (::write(vers_arbitre, ligne.data(), ligne.size()) < 0 && errno == EINTR) {
  }
}

void lire_regle(const std::string& mot, const std::string& debut, std::string* regle) {
  if (regle && mot.rfind(debut, 0) == 0) *regle = mot.substr(debut.size());
}

void lire_regles(std::istream& mots) {
  for (std::string mot; mots >> mot;) {
    kit::lire_regle(mot, "losses=", &regle_pertes);
    kit::lire_regle(mot, "tie=", &regle_egalite);
  }
}

// Takes every unit off the board. Each keeps its strategie.
void vider(type_jeu& jeu) {
  for (auto& ligne : jeu.plateau)
    for (auto& cellule : ligne) cellule = nullptr;
  for (int j = 0; j < MAX_JOUEURS; j++)
    for (int rang = 0; rang < MAX_UNITES_PAR_JOUEUR; rang++) {
      type_unite& u = jeu.armees[j].unites[rang];
      u.valide = false;
      u.id = j * MAX_UNITES_PAR_JOUEUR + rang + 1;
      u.appartient_a = j == 0 ? JOUEUR_1 : JOUEUR_2;
      u.x = u.y = u.soldats = 0;
    }
}

void lire_position(std::istream& mots, type_jeu& jeu) {
  kit::vider(jeu);
  int millisecondes = 0, joueur = 0, nombre = 0;
  mots >> millisecondes >> jeu.tour >> joueur >> nombre;
  kit_temps_demarrer(millisecondes);
  jeu.joueur = joueur == 1 ? JOUEUR_1 : JOUEUR_2;
  for (int id, effectif, y, x; nombre-- > 0 && mots >> id >> effectif >> y >> x;) {
    type_unite& u = jeu.armees[(id - 1) / MAX_UNITES_PAR_JOUEUR].unites[(id - 1) % MAX_UNITES_PAR_JOUEUR];
    u.valide = true;
    u.x = x - 1;
    u.y = y - 1;
    u.soldats = effectif;
    jeu.plateau[u.y][u.x] = &u;
  }
}

void jouer(type_jeu& jeu) {
  const type_armee avant = jeu.armees[jeu.joueur];
  const long processus = getpid();
  type_deplacement d = type_deplacement();
  d.x_initial = d.y_initial = d.x_final = d.y_final = -1;
  ::ia(jeu.tour, jeu, d);
  // This comes first, since any other call could overwrite a copy that the pointer is to.
  const int id = kit::unite_choisie(avant, jeu, d);
  // A child that ia has forked must not answer too.
  if (getpid() != processus) _exit(0);
  std::string coup = std::to_string(id);
  coup += " " + std::to_string(d.y_final + 1LL) + " " + std::to_string(d.x_final + 1LL);
  kit::envoyer("move " + coup + "\n");
}

}  // namespace
}  // namespace kit

int main() {
  std::cout << std::unitbuf;
  type_jeu jeu = type_jeu();
  for (std::string ligne; kit::recevoir(ligne);) {
    std::istringstream mots(ligne);
    std::string ordre;
    mots >> ordre;
    if (ordre == "bergerie") {
      kit::lire_regles(mots);
      jeu = type_jeu();
      kit::envoyer("ready\n");
    } else if (ordre == "go") {
      kit::lire_position(mots, jeu);
      kit::jouer(jeu);
    } else if (ordre == "quit") {
      break;
    }
  }
}
