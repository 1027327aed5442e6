// An interactor in Kattis's convention: interact INPUT ANSWER FEEDBACK_DIR/. It exits 42 to accept and
// 43 to reject.
#include <fstream>
#include <iostream>
#include <string>

int main(int count, char** arguments) {
  if (count < 4) return 1;
  const auto reject = [&](const char* why) {
    std::ofstream(std::string(arguments[3]) + "judgemessage.txt") << why << '\n';
    return 43;
  };
  int n = 0;
  int secret = 0;
  std::ifstream(arguments[1]) >> n >> secret;
  std::cout << n << std::endl;
  for (int guesses = 0; guesses < 20; ++guesses) {
    int guess = 0;
    if (!(std::cin >> guess)) return reject("the solution stopped before it had guessed the number");
    std::cout << (guess < secret ? "higher" : guess > secret ? "lower" : "correct") << std::endl;
    if (guess == secret) return 42;
  }
  return reject("20 guesses were not enough");
}
