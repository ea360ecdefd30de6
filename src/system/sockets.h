// Declares sockaddr_in, with htons and htonl.
#ifndef SAND_SYSTEM_SOCKETS_H
#define SAND_SYSTEM_SOCKETS_H

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <winsock2.h>
#else
#include <netinet/in.h>
#endif

#endif
