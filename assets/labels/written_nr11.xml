<document>
  <sentences docid="written_nr11">
    <amr id="written_nr11.1" order="1" />
    <amr id="written_nr11.2" order="2" />
    <amr id="written_nr11.3" order="3" />
    <amr id="written_nr11.4" order="4" />
    <amr id="written_nr11.5" order="5" />
    <amr id="written_nr11.6" order="6" />
    <amr id="written_nr11.7" order="7" />
    <amr id="written_nr11.8" order="8" />
    <amr id="written_nr11.9" order="9" />
    <amr id="written_nr11.10" order="10" />
    <amr id="written_nr11.11" order="11" />
    <amr id="written_nr11.12" order="12" />
    <amr id="written_nr11.13" order="13" />
    <amr id="written_nr11.14" order="14" />
    <amr id="written_nr11.15" order="15" />
    <amr id="written_nr11.16" order="16" />
    <amr id="written_nr11.17" order="17" />
    <amr id="written_nr11.18" order="18" />
    <amr id="written_nr11.19" order="19" />
    <amr id="written_nr11.20" order="20" />
    <amr id="written_nr11.21" order="21" />
    <amr id="written_nr11.22" order="22" />
    <amr id="written_nr11.23" order="23" />
    <amr id="written_nr11.24" order="24" />
    <amr id="written_nr11.25" order="25" />
    <amr id="written_nr11.26" order="26" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nr11.1" variable="p" concept="person" />
        <mention id="written_nr11.2" variable="s" concept="she" />
        <mention id="written_nr11.4" variable="p5" concept="person" />
        <mention id="written_nr11.5" variable="p" concept="person" />
        <mention id="written_nr11.7" variable="s" concept="she" />
        <mention id="written_nr11.8" variable="s" concept="she" />
        <mention id="written_nr11.10" variable="s" concept="she" />
        <mention id="written_nr11.20" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nr11.1" variable="f" concept="film" />
        <mention id="written_nr11.6" variable="f" concept="film" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nr11.1" variable="v" concept="van" />
        <mention id="written_nr11.2" variable="v" concept="van" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nr11.1" variable="c" concept="collide-01" />
        <mention id="written_nr11.2" variable="s2" concept="smash-02" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nr11.1" variable="p3" concept="person" />
        <mention id="written_nr11.4" variable="p2" concept="person" />
        <mention id="written_nr11.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nr11.2" variable="t" concept="they" />
        <mention id="written_nr11.3" variable="g" concept="group" />
        <mention id="written_nr11.6" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nr11.3" variable="e" concept="estimate-01" />
        <mention id="written_nr11.4" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nr11.4" variable="t3" concept="try-01" />
        <mention id="written_nr11.5" variable="t5" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nr11.5" variable="s" concept="see-01" />
        <implicitrole id="written_nr11.6" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nr11.7" variable="c" concept="conclude-01" />
        <mention id="written_nr11.8" variable="i2" concept="interpret-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nr11.7" variable="a2" concept="alter-01" />
        <mention id="written_nr11.7" variable="p" concept="phenomenon" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nr11.8" variable="p" concept="person" />
        <mention id="written_nr11.9" variable="h" concept="he" />
        <mention id="written_nr11.10" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nr11.9" variable="c2" concept="cash" />
        <mention id="written_nr11.10" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nr11.10" variable="d" concept="differ-02" />
        <mention id="written_nr11.10" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nr11.11" variable="t" concept="they" />
        <mention id="written_nr11.12" variable="t" concept="they" />
        <mention id="written_nr11.23" variable="p2" concept="psychologist" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nr11.12" variable="p3" concept="person" />
        <implicitrole id="written_nr11.14" parentvariable="i2" parentconcept="include-91" argument="ARG2" />
        <implicitrole id="written_nr11.14" parentvariable="i3" parentconcept="interview-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nr11.13" variable="s" concept="story" />
        <mention id="written_nr11.16" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nr11.13" variable="a" concept="and" />
        <mention id="written_nr11.14" variable="e" concept="episode" />
        <implicitrole id="written_nr11.16" parentvariable="f" parentconcept="forget-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nr11.14" variable="p2" concept="person" />
        <implicitrole id="written_nr11.14" parentvariable="a2" parentconcept="add-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nr11.15" variable="m" concept="man" />
        <mention id="written_nr11.16" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nr11.15" variable="p" concept="person" />
        <mention id="written_nr11.16" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nr11.17" variable="p2" concept="person" />
        <mention id="written_nr11.19" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nr11.18" variable="p" concept="pass-on-09" />
        <implicitrole id="written_nr11.18" parentvariable="i2" parentconcept="intend-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nr11.19" variable="c" concept="confident-01" />
        <implicitrole id="written_nr11.19" parentvariable="t" parentconcept="treat-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nr11.20" variable="s" concept="shopkeeper" />
        <mention id="written_nr11.21" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_nr11.20" variable="p3" concept="person" />
        <mention id="written_nr11.22" variable="m" concept="man" />
        <mention id="written_nr11.23" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="written_nr11.22" variable="t2" concept="test-01" />
        <implicitrole id="written_nr11.22" parentvariable="i" parentconcept="identify-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="written_nr11.23" variable="p" concept="procedure" />
        <mention id="written_nr11.24" variable="i" concept="it" />
        <implicitrole id="written_nr11.25" parentvariable="e" parentconcept="evaluate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="written_nr11.23" variable="a" concept="adopt-01" />
        <mention id="written_nr11.25" variable="c3" concept="change-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
