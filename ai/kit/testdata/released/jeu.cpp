#include "jeu.h"

string regle_pertes = "half", regle_egalite = "attacker";

namespace {

const int DERNIER_TOUR = 100;
const int UNITES = MAX_JOUEURS * MAX_UNITES_PAR_JOUEUR;

type_unite& unite(type_jeu& jeu, int id) {
  return jeu.armees[(id - 1) / MAX_UNITES_PAR_JOUEUR].unites[(id - 1) % MAX_UNITES_PAR_JOUEUR];
}

int soldats(const type_armee& armee) {
  int total = 0;
  for (const type_unite& u : armee.unites)
    if (u.valide) total += u.soldats;
  return total;
}

void retirer(type_jeu& jeu, type_unite& u) {
  jeu.plateau[u.y][u.x] = unite_vide;
  u.valide = false;
  u.soldats = 0;
}

void combattre(type_jeu& jeu, type_unite& attaquant, type_unite& defenseur) {
  bool egalite = attaquant.soldats == defenseur.soldats;
  bool gagne = egalite ? regle_egalite == "attacker" : attaquant.soldats > defenseur.soldats;
  type_unite& vainqueur = gagne ? attaquant : defenseur;
  type_unite& vaincu = gagne ? defenseur : attaquant;
  if (regle_pertes == "half") vainqueur.soldats -= vaincu.soldats / 2;
  retirer(jeu, vaincu);
  if (egalite && regle_egalite == "both") retirer(jeu, vainqueur);
}

void en_couleur(int couleur, const string& texte) { cout << "\033[" << couleur << "m" << texte << "\033[0m"; }

}  // namespace

type_jeu::type_jeu() : armees(), plateau(), joueur(JOUEUR_1), tour(1) {
  for (int id = 1; id <= UNITES; id++) {
    unite(*this, id).id = id;
    unite(*this, id).appartient_a = id <= MAX_UNITES_PAR_JOUEUR ? JOUEUR_1 : JOUEUR_2;
  }
}

type_jeu::type_jeu(const type_jeu& autre) : type_jeu() { *this = autre; }

type_jeu& type_jeu::operator=(const type_jeu& autre) {
  for (int j = 0; j < MAX_JOUEURS; j++) armees[j] = autre.armees[j];
  for (int y = 0; y < PLATEAU_MAX_LIGNES; y++)
    for (int x = 0; x < PLATEAU_MAX_COLONNES; x++)
      plateau[y][x] = autre.plateau[y][x] ? &unite(*this, autre.plateau[y][x]->id) : unite_vide;
  joueur = autre.joueur;
  tour = autre.tour;
  return *this;
}

void jeu_initialiser(type_jeu& jeu) {
  const int effectifs[MAX_UNITES_PAR_JOUEUR] = {3, 3, 5, 5, 7, 7, 10, 10}, colonnes = 5;
  jeu = type_jeu();
  for (int id = 1; id <= UNITES; id++) {
    type_unite& u = unite(jeu, id);
    do {
      u.y = rand() % PLATEAU_MAX_LIGNES;
      u.x = rand() % colonnes + (u.appartient_a == JOUEUR_1 ? 0 : PLATEAU_MAX_COLONNES - colonnes);
    } while (jeu.plateau[u.y][u.x] != unite_vide);
    u.valide = true;
    u.soldats = effectifs[(id - 1) % MAX_UNITES_PAR_JOUEUR];
    jeu.plateau[u.y][u.x] = &u;
  }
  jeu.joueur = rand() % 2 ? JOUEUR_2 : JOUEUR_1;
}

void jeu_afficher(type_jeu& jeu) {
  cout << "Tour " << jeu.tour << ", joueur " << jeu.joueur + 1 << "\n";
  for (auto& ligne : jeu.plateau) {
    for (type_unite* u : ligne) {
      string texte = u == unite_vide ? "." : to_string(u->id) + ":" + to_string(u->soldats);
      texte.insert(0, texte.size() < 6 ? 6 - texte.size() : 1, ' ');
      if (u == unite_vide) cout << texte;
      else if (u->appartient_a == JOUEUR_1) cout_blue(texte);
      else cout_red(texte);
    }
    cout << "\n";
  }
}

bool jeu_est_termine(type_jeu& jeu) {
  return jeu.tour > DERNIER_TOUR || soldats(jeu.armees[JOUEUR_1]) == 0 || soldats(jeu.armees[JOUEUR_2]) == 0;
}

bool jeu_deplacement_valide(type_jeu& jeu, int u_id, int y, int x) {
  if (u_id < 1 || u_id > UNITES || y < 0 || y >= PLATEAU_MAX_LIGNES || x < 0 || x >= PLATEAU_MAX_COLONNES) return false;
  const type_unite& u = unite(jeu, u_id);
  int dy = abs(y - u.y), dx = abs(x - u.x);
  bool droit = dy * dx == 0 && dy + dx >= 1 && dy + dx <= 3;
  return u.valide && u.appartient_a == jeu.joueur && (droit || (dy == 2 && dx == 2));
}

void jeu_deplacement_jouer(type_jeu& jeu, int u_id, int y, int x) {
  if (!jeu_deplacement_valide(jeu, u_id, y, x)) return;
  type_unite& u = unite(jeu, u_id);
  type_unite* rencontre = jeu.plateau[y][x];
  if (rencontre != unite_vide && rencontre->appartient_a == u.appartient_a) {
    u.soldats += rencontre->soldats;
    retirer(jeu, *rencontre);
  } else if (rencontre != unite_vide) {
    combattre(jeu, u, *rencontre);
  }
  if (!u.valide) return;
  jeu.plateau[u.y][u.x] = unite_vide;
  u.y = y;
  u.x = x;
  jeu.plateau[y][x] = &u;
}

void jeu_tour_suivant(type_jeu& jeu) {
  jeu.tour++;
  jeu.joueur = jeu.joueur == JOUEUR_1 ? JOUEUR_2 : JOUEUR_1;
}

type_gagnant jeu_possede_gagnant(type_jeu& jeu) {
  if (!jeu_est_termine(jeu)) return AUCUN;
  int avance = soldats(jeu.armees[JOUEUR_1]) - soldats(jeu.armees[JOUEUR_2]);
  return avance > 0 ? J1 : avance < 0 ? J2 : MATCH_NUL;
}

void cout_red(const string& texte) { en_couleur(31, texte); }
void cout_green(const string& texte) { en_couleur(32, texte); }
void cout_blue(const string& texte) { en_couleur(34, texte); }
