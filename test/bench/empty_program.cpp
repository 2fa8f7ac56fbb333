// The reference for start-up time.

#include <iostream>

int main() { std::cout.flush(); }
