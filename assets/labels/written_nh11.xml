<document>
  <sentences docid="written_nh11">
    <amr id="written_nh11.1" order="1" />
    <amr id="written_nh11.2" order="2" />
    <amr id="written_nh11.3" order="3" />
    <amr id="written_nh11.4" order="4" />
    <amr id="written_nh11.5" order="5" />
    <amr id="written_nh11.6" order="6" />
    <amr id="written_nh11.7" order="7" />
    <amr id="written_nh11.8" order="8" />
    <amr id="written_nh11.9" order="9" />
    <amr id="written_nh11.10" order="10" />
    <amr id="written_nh11.11" order="11" />
    <amr id="written_nh11.12" order="12" />
    <amr id="written_nh11.13" order="13" />
    <amr id="written_nh11.14" order="14" />
    <amr id="written_nh11.15" order="15" />
    <amr id="written_nh11.16" order="16" />
    <amr id="written_nh11.17" order="17" />
    <amr id="written_nh11.18" order="18" />
    <amr id="written_nh11.19" order="19" />
    <amr id="written_nh11.20" order="20" />
    <amr id="written_nh11.21" order="21" />
    <amr id="written_nh11.22" order="22" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nh11.1" variable="t" concept="team" />
        <mention id="written_nh11.3" variable="t" concept="trio" />
        <mention id="written_nh11.5" variable="g" concept="group" />
        <mention id="written_nh11.7" variable="b" concept="band" />
        <implicitrole id="written_nh11.7" parentvariable="s" parentconcept="sue-02" argument="ARG1" />
        <mention id="written_nh11.10" variable="t" concept="they" />
        <implicitrole id="written_nh11.12" parentvariable="q" parentconcept="quit-01" argument="ARG1" />
        <mention id="written_nh11.14" variable="b" concept="band" />
        <mention id="written_nh11.15" variable="t" concept="they" />
        <mention id="written_nh11.19" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nh11.1" variable="a" concept="and" />
        <implicitrole id="written_nh11.2" parentvariable="m" parentconcept="meet-02" argument="ARG0" />
        <implicitrole id="written_nh11.2" parentvariable="r" parentconcept="recruit-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nh11.1" variable="p" concept="person" />
        <mention id="written_nh11.6" variable="p" concept="person" />
        <mention id="written_nh11.16" variable="p" concept="person" />
        <mention id="written_nh11.17" variable="s" concept="she" />
        <mention id="written_nh11.21" variable="p" concept="person" />
        <mention id="written_nh11.22" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nh11.1" variable="p2" concept="person" />
        <mention id="written_nh11.13" variable="p" concept="person" />
        <mention id="written_nh11.17" variable="p3" concept="person" />
        <mention id="written_nh11.17" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nh11.1" variable="c2" concept="country" />
        <mention id="written_nh11.5" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nh11.2" variable="c" concept="cinema" />
        <mention id="written_nh11.18" variable="c" concept="cinema" />
        <mention id="written_nh11.19" variable="b" concept="building" />
        <implicitrole id="written_nh11.19" parentvariable="r2" parentconcept="repair-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nh11.2" variable="p" concept="person" />
        <mention id="written_nh11.11" variable="p4" concept="person" />
        <mention id="written_nh11.12" variable="p" concept="person" />
        <mention id="written_nh11.18" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nh11.3" variable="c" concept="company" />
        <mention id="written_nh11.7" variable="c" concept="company" />
        <mention id="written_nh11.7" variable="l" concept="label" />
        <mention id="written_nh11.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nh11.3" variable="b" concept="book" />
        <mention id="written_nh11.4" variable="r" concept="record" />
        <mention id="written_nh11.8" variable="d" concept="debut-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nh11.4" variable="m" concept="movie" />
        <mention id="written_nh11.5" variable="t" concept="track" />
        <mention id="written_nh11.6" variable="i" concept="it" />
        <mention id="written_nh11.6" variable="h" concept="hit-01" />
        <mention id="written_nh11.20" variable="w" concept="work-of-art" />
        <mention id="written_nh11.21" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nh11.7" variable="c2" concept="company" />
        <mention id="written_nh11.9" variable="c2" concept="company" />
        <mention id="written_nh11.14" variable="c4" concept="company" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nh11.7" variable="s" concept="sue-02" />
        <mention id="written_nh11.9" variable="c" concept="case-03" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nh11.8" variable="p" concept="person" />
        <mention id="written_nh11.9" variable="s3" concept="she" />
        <mention id="written_nh11.17" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nh11.10" variable="p2" concept="person" />
        <mention id="written_nh11.11" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nh11.10" variable="b" concept="book" />
        <implicitrole id="written_nh11.11" parentvariable="p2" parentconcept="produce-01" argument="ARG1" />
        <mention id="written_nh11.12" variable="a2" concept="album" />
        <mention id="written_nh11.14" variable="r" concept="record" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nh11.11" variable="r" concept="replace-01" />
        <mention id="written_nh11.12" variable="s" concept="substitute-01" />
        <mention id="written_nh11.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nh11.19" variable="c" concept="concert" />
        <mention id="written_nh11.20" variable="s2" concept="show-04" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
