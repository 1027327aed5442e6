// Keeps a stack of the closing brackets that are still due.
#include <iostream>
#include <stack>
#include <string>

bool is_correct(const std::string& line) {
  std::stack<char> due;
  for (const char bracket : line) {
    if (bracket == '(') due.push(')');
    if (bracket == '[') due.push(']');
    if (bracket == ')' || bracket == ']') {
      if (due.empty() || due.top() != bracket) return false;
      due.pop();
    }
  }
  return due.empty();
}

int main() {
  std::string line;
  std::getline(std::cin, line);
  const int strings = std::stoi(line);
  for (int i = 0; i < strings; ++i) {
    std::string brackets;
    std::getline(std::cin, brackets);
    std::cout << (is_correct(brackets) ? "Yes" : "No") << '\n';
  }
}
