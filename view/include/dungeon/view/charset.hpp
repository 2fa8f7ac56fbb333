#pragma once

namespace dungeon {

/// Which characters a drawing may use.
enum class Charset { ascii, unicode };

}  // namespace dungeon
