#include "maze/advice/targets.hpp"

#include <algorithm>
#include <cstdlib>
#include <unordered_map>

#include "maze/layout.hpp"
#define P(n,d) ([]{static const long v = getenv(#n)?atol(getenv(#n)):d; return v;}())

namespace dungeon::maze {
namespace {
using Worth = std::int64_t;
}

Index best_target(const Chart& chart, const Certainties& certainties, const Odds& odds,
                  std::span<const Index> barred) {
  const Knowledge& k = chart.knowledge();
  const auto near = chart.too_near_for_the_end();
  struct Region { Worth size = 0; Worth ways = 0; };
  std::vector<Region> regions;
  std::unordered_map<Index, int> label;
  for (Index at : barred) label[at] = -1;
  struct Way { std::size_t target; int region; Worth if_lair, if_empty; };
  std::vector<Way> ways;
  for (std::size_t t = 0; t < barred.size(); ++t) {
    const Index at = barred[t];
    const Sides sides = chart.sides(at);
    const auto shapes = sides.cave_shapes();
    const Chance p = odds.of_otyugh(at);
    for (Move d : sides.unseen) {
      const Index first = chart.neighbour(at, d);
      auto [e, fresh] = label.try_emplace(first, int(regions.size()));
      const int r = e->second;
      if (r < 0) continue;
      if (fresh) {
        std::vector<Index> q{first};
        for (std::size_t i = 0; i < q.size() && i < 200; ++i)
          for (Move m : chart.ways_on_grid(q[i])) {
            Index n = chart.neighbour(q[i], m);
            if (!chart.find(n) && label.try_emplace(n, r).second) q.push_back(n);
          }
        regions.push_back({Worth(q.size()), 0});
      }
      Worth open = std::ranges::count_if(shapes, [&](Exits x) { return x.has(d); });
      Way w{t, r, p * open / std::ssize(shapes), (certain - p) * P(EM,50) / 100};
      regions[r].ways += w.if_lair + w.if_empty;
      ways.push_back(w);
    }
  }
  std::vector<Worth> lair(barred.size()), empty(barred.size());
  for (auto& w : ways) {
    auto& r = regions[w.region];
    if (!r.ways) continue;
    const Worth size = std::min<Worth>(r.size, P(CAP,1000));
    lair[w.target] += certain * size * w.if_lair / r.ways;
    empty[w.target] += certain * size * w.if_empty / r.ways;
  }
  const int arrows = k.sight().player.arrows();
  Worth best = -1; Index choice = 0;
  for (std::size_t t = 0; t < barred.size(); ++t) {
    const Index at = barred[t];
    const Chance p = odds.of_otyugh(at);
    const int hits = certainties.was_hit(at) ? 1 : 2;
    const bool far = std::ranges::find(near, at) == near.end();
    auto useful = [&](int left) -> Worth { return left >= 2 ? 100 : left<0 ? 0 : k.settings().percent > 0 ? (left ? P(U1,100) : P(U0,100)) : 0; };
    const Worth unexplored = k.grid().size() - std::ssize(k.visited());
    Worth endw = P(W,400) + P(WU,0) * unexplored / std::max(k.otyughs_left(),1);
    Worth v = (far ? p * endw * (arrows >= hits ? 100 : 1) / 100 : 0) + lair[t] * useful(arrows - hits) + (empty[t] + (certain - p) * P(E1,1)) * useful(arrows - 1) ;
    v = v * certain / (certain + p * (hits - 1) * P(C,100) / 100);
    if (v > best) best = v, choice = at;
  }
  return choice;
}

}  // namespace dungeon::maze
