#pragma once

#include "adventure/parser.hpp"
#include "session/responder.hpp"

namespace dungeon::adventure {

class AdventureResponder final : public Responder {
 public:
  AdventureResponder(AdventureSession& session, InterpreterOptions options);

  Answer opening() const override;
  Answer answer(const Typed& line) override;
  std::vector<std::string> actions() const override;
  std::vector<std::string> completions(std::string_view typed) const override;
  bool has_other_games() const override { return false; }

  Answer undo() override { return serve({Request::undo}); }
  void converse(const Answer& first, TypedInput& input, std::ostream& output,
                Storage& storage) override;

  std::string look() const;

  std::string spell(const Action& action) const;
  std::string narrate(std::span<const Event> events) const;

 private:
  Answer serve(const SessionCommand& command);
  Answer hint();
  std::string json(const CommonFields& common, const Answer& answer) const override;

  AdventureSession& session_;
  LineReader reader_;
  Parser parser_{reader_};
};

}  // namespace dungeon::adventure
