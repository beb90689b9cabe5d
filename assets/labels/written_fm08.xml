<document>
  <sentences docid="written_fm08">
    <amr id="written_fm08.1" order="1" />
    <amr id="written_fm08.2" order="2" />
    <amr id="written_fm08.3" order="3" />
    <amr id="written_fm08.4" order="4" />
    <amr id="written_fm08.5" order="5" />
    <amr id="written_fm08.6" order="6" />
    <amr id="written_fm08.7" order="7" />
    <amr id="written_fm08.8" order="8" />
    <amr id="written_fm08.9" order="9" />
    <amr id="written_fm08.10" order="10" />
    <amr id="written_fm08.11" order="11" />
    <amr id="written_fm08.12" order="12" />
    <amr id="written_fm08.13" order="13" />
    <amr id="written_fm08.14" order="14" />
    <amr id="written_fm08.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fm08.1" variable="p" concept="person" />
        <mention id="written_fm08.2" variable="s2" concept="she" />
        <implicitrole id="written_fm08.2" parentvariable="d" parentconcept="decide-01" argument="ARG0" />
        <mention id="written_fm08.3" variable="s" concept="she" />
        <mention id="written_fm08.3" variable="s2" concept="she" />
        <implicitrole id="written_fm08.3" parentvariable="v" parentconcept="vote-01" argument="ARG0" />
        <mention id="written_fm08.5" variable="s" concept="she" />
        <mention id="written_fm08.8" variable="p" concept="person" />
        <mention id="written_fm08.9" variable="s" concept="she" />
        <mention id="written_fm08.10" variable="s" concept="she" />
        <mention id="written_fm08.14" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fm08.2" variable="p3" concept="person" />
        <mention id="written_fm08.3" variable="p" concept="person" />
        <mention id="written_fm08.8" variable="w2" concept="woman" />
        <mention id="written_fm08.12" variable="p4" concept="person" />
        <mention id="written_fm08.13" variable="s2" concept="she" />
        <mention id="written_fm08.13" variable="s3" concept="she" />
        <mention id="written_fm08.14" variable="s" concept="she" />
        <implicitrole id="written_fm08.15" parentvariable="a2" parentconcept="advertise-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fm08.5" variable="p" concept="political-party" />
        <mention id="written_fm08.5" variable="p2" concept="party" />
        <mention id="written_fm08.5" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fm08.6" variable="i" concept="i" />
        <mention id="written_fm08.7" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fm08.6" variable="h" concept="have-03" />
        <implicitrole id="written_fm08.7" parentvariable="w" parentconcept="wish-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fm08.8" variable="i" concept="i" />
        <mention id="written_fm08.9" variable="i" concept="i" />
        <mention id="written_fm08.12" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fm08.9" variable="p2" concept="person" />
        <mention id="written_fm08.10" variable="h" concept="he" />
        <mention id="written_fm08.12" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fm08.9" variable="g" concept="government-organization" />
        <implicitrole id="written_fm08.10" parentvariable="a2" parentconcept="approve-01" argument="ARG0" />
        <implicitrole id="written_fm08.10" parentvariable="c" parentconcept="call-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fm08.9" variable="c" concept="claim-01" />
        <mention id="written_fm08.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fm08.10" variable="a" concept="and" />
        <mention id="written_fm08.11" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fm08.13" variable="r" concept="race-02" />
        <implicitrole id="written_fm08.13" parentvariable="t" parentconcept="take-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
