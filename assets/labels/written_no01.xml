<document>
  <sentences docid="written_no01">
    <amr id="written_no01.1" order="1" />
    <amr id="written_no01.2" order="2" />
    <amr id="written_no01.3" order="3" />
    <amr id="written_no01.4" order="4" />
    <amr id="written_no01.5" order="5" />
    <amr id="written_no01.6" order="6" />
    <amr id="written_no01.7" order="7" />
    <amr id="written_no01.8" order="8" />
    <amr id="written_no01.9" order="9" />
    <amr id="written_no01.10" order="10" />
    <amr id="written_no01.11" order="11" />
    <amr id="written_no01.12" order="12" />
    <amr id="written_no01.13" order="13" />
    <amr id="written_no01.14" order="14" />
    <amr id="written_no01.15" order="15" />
    <amr id="written_no01.16" order="16" />
    <amr id="written_no01.17" order="17" />
    <amr id="written_no01.18" order="18" />
    <amr id="written_no01.19" order="19" />
    <amr id="written_no01.20" order="20" />
    <amr id="written_no01.21" order="21" />
    <amr id="written_no01.22" order="22" />
    <amr id="written_no01.23" order="23" />
    <amr id="written_no01.24" order="24" />
    <amr id="written_no01.25" order="25" />
    <amr id="written_no01.26" order="26" />
    <amr id="written_no01.27" order="27" />
    <amr id="written_no01.28" order="28" />
    <amr id="written_no01.29" order="29" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_no01.1" variable="c" concept="city" />
        <implicitrole id="written_no01.2" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <implicitrole id="written_no01.2" parentvariable="r" parentconcept="return-01" argument="ARG4" />
        <mention id="written_no01.21" variable="c2" concept="country" />
        <mention id="written_no01.29" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_no01.1" variable="c2" concept="country" />
        <mention id="written_no01.3" variable="p" concept="person" />
        <mention id="written_no01.3" variable="w" concept="we" />
        <mention id="written_no01.5" variable="c" concept="country" />
        <mention id="written_no01.17" variable="c2" concept="country" />
        <mention id="written_no01.18" variable="t" concept="they" />
        <mention id="written_no01.21" variable="c3" concept="city" />
        <implicitrole id="written_no01.21" parentvariable="r" parentconcept="retaliate-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_no01.1" variable="d" concept="diplomat" />
        <mention id="written_no01.2" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_no01.1" variable="e" concept="expel-01" />
        <mention id="written_no01.4" variable="e" concept="expel-01" />
        <implicitrole id="written_no01.21" parentvariable="r" parentconcept="retaliate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_no01.1" variable="a2" concept="accuse-01" />
        <mention id="written_no01.3" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_no01.1" variable="p2" concept="person" />
        <mention id="written_no01.10" variable="p" concept="person" />
        <mention id="written_no01.11" variable="h" concept="he" />
        <mention id="written_no01.12" variable="h" concept="he" />
        <mention id="written_no01.13" variable="h2" concept="he" />
        <mention id="written_no01.13" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_no01.1" variable="p3" concept="port" />
        <mention id="written_no01.10" variable="p2" concept="port" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_no01.4" variable="s2" concept="summit" />
        <mention id="written_no01.23" variable="s" concept="summit" />
        <mention id="written_no01.28" variable="g" concept="gather-03" />
        <implicitrole id="written_no01.28" parentvariable="a" parentconcept="attend-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_no01.5" variable="p" concept="person" />
        <implicitrole id="written_no01.6" parentvariable="m" parentconcept="meet-03" argument="ARG0" />
        <mention id="written_no01.7" variable="p" concept="person" />
        <mention id="written_no01.26" variable="p2" concept="person" />
        <mention id="written_no01.27" variable="s" concept="she" />
        <mention id="written_no01.28" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_no01.5" variable="p2" concept="person" />
        <implicitrole id="written_no01.6" parentvariable="m" parentconcept="meet-03" argument="ARG1" />
        <mention id="written_no01.7" variable="h2" concept="he" />
        <mention id="written_no01.8" variable="h" concept="he" />
        <mention id="written_no01.9" variable="e" concept="envoy" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_no01.7" variable="l" concept="look-01" />
        <implicitrole id="written_no01.8" parentvariable="d" parentconcept="decline-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_no01.10" variable="a" concept="arrest-01" />
        <mention id="written_no01.15" variable="a" concept="arrest-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_no01.11" variable="p" concept="person" />
        <mention id="written_no01.12" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_no01.12" variable="c" concept="confess-01" />
        <mention id="written_no01.14" variable="c" concept="confess-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_no01.12" variable="a" concept="and" />
        <mention id="written_no01.13" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_no01.13" variable="p" concept="person" />
        <implicitrole id="written_no01.13" parentvariable="s2" parentconcept="see-01" argument="ARG0" />
        <mention id="written_no01.14" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_no01.17" variable="p" concept="person" />
        <mention id="written_no01.18" variable="h2" concept="he" />
        <mention id="written_no01.19" variable="h" concept="he" />
        <mention id="written_no01.20" variable="p2" concept="person" />
        <mention id="written_no01.28" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_no01.18" variable="p" concept="person" />
        <mention id="written_no01.19" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_no01.18" variable="q" concept="quarrel-01" />
        <mention id="written_no01.19" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_no01.21" variable="e" concept="embassy" />
        <mention id="written_no01.22" variable="m" concept="mission" />
        <implicitrole id="written_no01.22" parentvariable="l" parentconcept="lose-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_no01.24" variable="a" concept="agree-01" />
        <mention id="written_no01.25" variable="t" concept="text" />
        <mention id="written_no01.26" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
