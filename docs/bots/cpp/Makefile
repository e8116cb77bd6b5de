# appli is a game against your ia, and bot is your ia for a tournament.
CXX = g++
CXXFLAGS = -O2 -g -Wall
# Add your other files here.
SOURCES = jeu.cpp ia0.cpp
HEADERS = jeu.h ia0.h kit_coup.h kit_temps.h

all: appli bot

appli: appli.cpp $(SOURCES) $(HEADERS)
	$(CXX) $(CXXFLAGS) -o appli appli.cpp $(SOURCES)

bot: main.cpp $(SOURCES) $(HEADERS)
	$(CXX) $(CXXFLAGS) -o bot main.cpp $(SOURCES)

clean:
	rm -f appli bot
