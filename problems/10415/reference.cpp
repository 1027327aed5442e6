// Compares the fingers of each note with those of the note before.
#include <cstdio>
#include <cstring>
#include <iostream>
#include <string>

const int kFingers = 10;
const char kNotes[] = "cdefgabCDEFGAB";
// For each note, an x for each finger that is down.
const char* const kFingerings[] = {
    ".xxx..xxxx", ".xxx..xxx.", ".xxx..xx..", ".xxx..x...", ".xxx......", ".xx.......", ".x........",
    "..x.......", "xxxx..xxx.", "xxxx..xx..", "xxxx..x...", "xxxx......", "xxx.......", "xx........",
};

int presses(const std::string& song, int finger) {
  int count = 0;
  bool was_down = false;
  for (const char note : song) {
    const bool is_down = kFingerings[strchr(kNotes, note) - kNotes][finger] == 'x';
    if (is_down && !was_down) ++count;
    was_down = is_down;
  }
  return count;
}

int main() {
  std::string line;
  std::getline(std::cin, line);
  for (int songs = std::stoi(line); songs > 0; --songs) {
    std::string song;
    std::getline(std::cin, song);
    // A file that was saved on Windows ends each line with this too.
    song = song.substr(0, song.find('\r'));
    for (int finger = 0; finger < kFingers; ++finger) {
      printf("%d%c", presses(song, finger), finger + 1 < kFingers ? ' ' : '\n');
    }
  }
}
