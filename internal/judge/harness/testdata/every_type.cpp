// Uses each of the caller's templates, for the compiler's warnings and the linter.
#include <vector>

#define MOOBOT_TYPES class Result, class P0, class P1
#define MOOBOT_PARAMS P0, P1
#include "../callers/moobot_call.h"

using std::string;
using std::vector;

vector<vector<long long>> numbers(int, const vector<vector<double>> &);
vector<string> words(const char *, vector<string>);
unsigned size(char, bool);

struct Solution {
  void change(vector<bool> &, vector<char> &);
  double measure(long long, string &&) const;
};

int main() {
  moobot::call(&numbers);
  moobot::call(&words);
  moobot::call(&size);
  moobot::call(&Solution::change);
  moobot::call(&Solution::measure);
}
