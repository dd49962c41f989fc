cmake_minimum_required(VERSION 3.25)
project(Kernelscope VERSION 0.2.0 DESCRIPTION "Desktop explorer for GPU benchmarks" LANGUAGES C CXX)

option(KERNELSCOPE_CUDA "Build the CUDA worker where the toolkit is found" ON)
option(KERNELSCOPE_HIP "Build the HIP worker where the runtime is found" ON)
set(KERNELSCOPE_SANITIZE "" CACHE STRING "Sanitizers to build with, as -fsanitize takes them")

include(CTest)
include(scripts/cmake/targets.cmake)

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)

add_subdirectory(resources)
add_subdirectory(core)
add_subdirectory(app)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
include(scripts/cmake/packaging.cmake)
