// Moves each robot step by step, and keeps the points that have a scent.
#include <iostream>
#include <set>
#include <string>
#include <utility>

const char kClockwise[] = "NESW";

struct World {
  int right;
  int top;
  std::set<std::pair<int, int>> scents;
};

struct Robot {
  int x;
  int y;
  char heading;
};

char turned(char heading, int quarters) {
  return kClockwise[(std::string(kClockwise).find(heading) + quarters) % 4];
}

// Returns whether the robot is still in the world.
bool survives(World& world, Robot& robot, const std::string& instructions) {
  for (const char instruction : instructions) {
    if (instruction != 'F') {
      robot.heading = turned(robot.heading, instruction == 'R' ? 1 : 3);
      continue;
    }
    const int x = robot.x + (robot.heading == 'E') - (robot.heading == 'W');
    const int y = robot.y + (robot.heading == 'N') - (robot.heading == 'S');
    if (x >= 0 && x <= world.right && y >= 0 && y <= world.top) {
      robot.x = x;
      robot.y = y;
    } else if (world.scents.count({robot.x, robot.y}) == 0) {
      world.scents.insert({robot.x, robot.y});
      return false;
    }
  }
  return true;
}

int main() {
  World world;
  std::cin >> world.right >> world.top;
  Robot robot;
  std::string instructions;
  while (std::cin >> robot.x >> robot.y >> robot.heading >> instructions) {
    const bool is_lost = !survives(world, robot, instructions);
    std::cout << robot.x << ' ' << robot.y << ' ' << robot.heading << (is_lost ? " LOST\n" : "\n");
  }
}
