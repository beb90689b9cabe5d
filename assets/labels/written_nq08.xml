<document>
  <sentences docid="written_nq08">
    <amr id="written_nq08.1" order="1" />
    <amr id="written_nq08.2" order="2" />
    <amr id="written_nq08.3" order="3" />
    <amr id="written_nq08.4" order="4" />
    <amr id="written_nq08.5" order="5" />
    <amr id="written_nq08.6" order="6" />
    <amr id="written_nq08.7" order="7" />
    <amr id="written_nq08.8" order="8" />
    <amr id="written_nq08.9" order="9" />
    <amr id="written_nq08.10" order="10" />
    <amr id="written_nq08.11" order="11" />
    <amr id="written_nq08.12" order="12" />
    <amr id="written_nq08.13" order="13" />
    <amr id="written_nq08.14" order="14" />
    <amr id="written_nq08.15" order="15" />
    <amr id="written_nq08.16" order="16" />
    <amr id="written_nq08.17" order="17" />
    <amr id="written_nq08.18" order="18" />
    <amr id="written_nq08.19" order="19" />
    <amr id="written_nq08.20" order="20" />
    <amr id="written_nq08.21" order="21" />
    <amr id="written_nq08.22" order="22" />
    <amr id="written_nq08.23" order="23" />
    <amr id="written_nq08.24" order="24" />
    <amr id="written_nq08.25" order="25" />
    <amr id="written_nq08.26" order="26" />
    <amr id="written_nq08.27" order="27" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nq08.1" variable="c" concept="chain-01" />
        <implicitrole id="written_nq08.2" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <implicitrole id="written_nq08.2" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <implicitrole id="written_nq08.7" parentvariable="a4" parentconcept="arrive-01" argument="ARG4" />
        <mention id="written_nq08.18" variable="c" concept="chain" />
        <mention id="written_nq08.25" variable="i" concept="island" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nq08.2" variable="p5" concept="plane" />
        <mention id="written_nq08.3" variable="a2" concept="aircraft" />
        <mention id="written_nq08.27" variable="p" concept="plane" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nq08.4" variable="l" concept="luggage" />
        <mention id="written_nq08.4" variable="b" concept="bag" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nq08.5" variable="s" concept="ship" />
        <mention id="written_nq08.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nq08.7" variable="p" concept="person" />
        <implicitrole id="written_nq08.7" parentvariable="a3" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_nq08.9" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nq08.7" variable="a3" concept="ask-02" />
        <mention id="written_nq08.8" variable="r2" concept="request-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nq08.9" variable="p" concept="present" />
        <implicitrole id="written_nq08.9" parentvariable="h" parentconcept="hand-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nq08.11" variable="s" concept="ship" />
        <mention id="written_nq08.11" variable="w" concept="wreck" />
        <mention id="written_nq08.12" variable="s" concept="she" />
        <mention id="written_nq08.13" variable="s" concept="she" />
        <implicitrole id="written_nq08.13" parentvariable="r" parentconcept="remove-01" argument="ARG2" />
        <mention id="written_nq08.14" variable="s2" concept="site" />
        <mention id="written_nq08.15" variable="s" concept="ship" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nq08.11" variable="s2" concept="sink-01" />
        <mention id="written_nq08.13" variable="a4" concept="attack-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nq08.14" variable="p" concept="post-01" />
        <implicitrole id="written_nq08.14" parentvariable="r" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nq08.15" variable="a" concept="and" />
        <mention id="written_nq08.16" variable="t" concept="they" />
        <mention id="written_nq08.17" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nq08.16" variable="d2" concept="dive-01" />
        <mention id="written_nq08.17" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nq08.18" variable="t" concept="tern" />
        <mention id="written_nq08.19" variable="c" concept="colony" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nq08.19" variable="r" concept="rat" />
        <implicitrole id="written_nq08.19" parentvariable="e" parentconcept="eradicate-01" argument="ARG1" />
        <implicitrole id="written_nq08.19" parentvariable="p" parentconcept="poison-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nq08.25" variable="s2" concept="southernmost" />
        <mention id="written_nq08.26" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nq08.25" variable="e" concept="evacuate-01" />
        <mention id="written_nq08.26" variable="m" concept="move-01" />
        <mention id="written_nq08.26" variable="s" concept="subject" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
