// Calls a function with the arguments on standard input, as the types that it declares.
// It includes little, since the source that follows may use the library's names for itself.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <type_traits>
#include <utility>

namespace moobot {

extern "C" int duplicate(int) __asm__("dup");
extern "C" int duplicate_to(int, int) __asm__("dup2");

// The result goes here, and all that the source prints goes to standard error. This is set before
// the source's own globals, whose constructors may print.
static std::FILE *const out = [] {
  std::FILE *original = fdopen(duplicate(1), "w");
  duplicate_to(2, 1);
  // What was printed before a crash should show.
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  return original;
}();

[[noreturn]] inline void refuse(const std::string &word) {
  std::fprintf(stderr, "The argument %s does not fit its parameter.\n", word.c_str());
  std::_Exit(1);
}

// Reads the judge's JSON.
class Reader {
 public:
  template <class T>
  T argument() {
    next();
    return read<T>();
  }

 private:
  int ahead = getchar_unlocked();

  int take() { return std::exchange(ahead, getchar_unlocked()); }

  int peek() {
    while (ahead >= 0 && ahead <= ' ') take();
    if (ahead < 0) refuse("at the end");
    return ahead;
  }

  int next() {
    peek();
    return take();
  }

  std::string word() {
    std::string text;
    for (peek(); ahead > ' ' && ahead != ',' && ahead != ']';) text += static_cast<char>(take());
    return text;
  }

  // The judge writes only control characters and the no-break space as \u.
  std::string escaped() {
    const int letter = take();
    if (letter != 'u') return {static_cast<char>(letter == 'n' ? '\n' : letter)};
    char digits[5] = {};
    for (int i = 0; i < 4; i++) digits[i] = static_cast<char>(take());
    const long code = std::strtol(digits, nullptr, 16);
    return code == 0xa0 ? "\u00a0" : std::string(1, static_cast<char>(code));
  }

  std::string quoted() {
    if (peek() != '"') refuse(word());
    std::string text;
    take();
    for (int c = take(); c != '"' && c >= 0; c = take()) {
      text += c == '\\' ? escaped() : std::string(1, static_cast<char>(c));
    }
    return text;
  }

  template <class T>
  T integer() {
    const std::string text = word();
    char *end = nullptr;
    const long long number = std::strtoll(text.c_str(), &end, 10);
    const bool whole = *end == '\0' || std::string(end) == ".0";
    if (!whole || static_cast<long long>(static_cast<T>(number)) != number) refuse(text);
    return static_cast<T>(number);
  }

  template <class T>
  T list() {
    if (peek() != '[') refuse(word());
    T items;
    for (next(); peek() != ']';) {
      items.push_back(read<typename T::value_type>());
      if (peek() == ',') next();
    }
    next();
    // With room to spare, a read past the end would go unnoticed.
    return T(std::make_move_iterator(items.begin()), std::make_move_iterator(items.end()));
  }

  template <class T>
  T read() {
    if constexpr (std::is_same_v<T, std::string>) {
      return quoted();
    } else if constexpr (std::is_same_v<T, const char *> || std::is_same_v<T, char *>) {
      return (new std::string(quoted()))->data();
    } else if constexpr (std::is_same_v<T, char>) {
      const std::string text = quoted();
      if (text.size() != 1) refuse(text);
      return text[0];
    } else if constexpr (std::is_same_v<T, bool>) {
      return word() == "true";
    } else if constexpr (std::is_floating_point_v<T>) {
      return static_cast<T>(std::strtold(word().c_str(), nullptr));
    } else if constexpr (std::is_integral_v<T>) {
      return integer<T>();
    } else {
      return list<T>();
    }
  }
};

inline void quote(const std::string &text) {
  std::fputc('"', out);
  for (const char c : text) {
    if (c == '"' || c == '\\') std::fputc('\\', out);
    std::fprintf(out, static_cast<unsigned char>(c) < ' ' ? "\\u%04x" : "%c", c);
  }
  std::fputc('"', out);
}

template <class T>
void write(const T &value) {
  if constexpr (std::is_convertible_v<T, std::string>) {
    quote(value);
  } else if constexpr (std::is_same_v<T, char>) {
    quote(std::string(1, value));
  } else if constexpr (std::is_same_v<T, bool>) {
    std::fputs(value ? "true" : "false", out);
  } else if constexpr (std::is_floating_point_v<T>) {
    std::fprintf(out, "%.17g", static_cast<double>(value));
  } else if constexpr (std::is_unsigned_v<T>) {
    std::fprintf(out, "%llu", static_cast<unsigned long long>(value));
  } else if constexpr (std::is_integral_v<T>) {
    std::fprintf(out, "%lld", static_cast<long long>(value));
  } else {
    const char *separator = "";
    std::fputc('[', out);
    for (const auto &item : value) {
      std::fputs(std::exchange(separator, ","), out);
      moobot::write<typename T::value_type>(item);
    }
    std::fputc(']', out);
  }
}

template <class Signature>
struct Call;

template <class Result, class... Params>
struct Call<Result(Params...)> {
  template <class Function>
  static void run(Function function) {
    Reader reader;
    // Braces make sure that the arguments are read in order.
    Call{function, reader.argument<std::decay_t<Params>>()...};
    std::fputc('\n', out);
    std::fclose(out);
  }

  template <class Function>
  Call(Function function, std::decay_t<Params>... args) {
    if constexpr (std::is_void_v<Result>) {
      function(static_cast<Params &&>(args)...);
      [](const auto &first, const auto &...) { moobot::write(first); }(args...);
    } else {
      moobot::write(function(static_cast<Params &&>(args)...));
    }
  }
};

// A pack of parameters could not choose among functions of one name. So the judge spells them
// out: MOOBOT_TYPES is "class Result, class P0" and MOOBOT_PARAMS is "P0", for a function of one.
template <MOOBOT_TYPES>
void call(Result (*function)(MOOBOT_PARAMS)) {
  Call<Result(MOOBOT_PARAMS)>::run(function);
}

template <class Owner, class Method>
auto bound(Method method) {
  return [method](auto &&...args) {
    return ((new Owner())->*method)(std::forward<decltype(args)>(args)...);
  };
}

template <MOOBOT_TYPES, class Owner>
void call(Result (Owner::*method)(MOOBOT_PARAMS)) {
  Call<Result(MOOBOT_PARAMS)>::run(bound<Owner>(method));
}

template <MOOBOT_TYPES, class Owner>
void call(Result (Owner::*method)(MOOBOT_PARAMS) const) {
  Call<Result(MOOBOT_PARAMS)>::run(bound<Owner>(method));
}

}  // namespace moobot
