# Prints the address of NAME.local, asked for by multicast from the interface with this address.
# Usage: perl ask-mdns.pl ADDRESS NAME. The image has Perl, and no other way to ask.
use strict;
use Socket qw(:DEFAULT IPPROTO_IP IP_MULTICAST_IF);

my ($own, $name) = @ARGV;
socket(my $socket, AF_INET, SOCK_DGRAM, 0) or die $!;
setsockopt($socket, IPPROTO_IP, IP_MULTICAST_IF, inet_aton($own)) or die $!;
my $question = pack("n6 C/a* C/a* x n2", 1, 0, 1, 0, 0, 0, $name, "local", 1, 1);
send($socket, $question, 0, sockaddr_in(5353, inet_aton("224.0.0.251"))) or die $!;
alarm 10;
recv($socket, my $answer, 512, 0);
# An A record: type 1, class 1, a lifetime, and four bytes.
print inet_ntoa($1), "\n" if $answer =~ /\0\x01[\0\x80]\x01.{4}\0\x04(.{4})/s;
