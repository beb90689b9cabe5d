<document>
  <sentences docid="written_nd19">
    <amr id="written_nd19.1" order="1" />
    <amr id="written_nd19.2" order="2" />
    <amr id="written_nd19.3" order="3" />
    <amr id="written_nd19.4" order="4" />
    <amr id="written_nd19.5" order="5" />
    <amr id="written_nd19.6" order="6" />
    <amr id="written_nd19.7" order="7" />
    <amr id="written_nd19.8" order="8" />
    <amr id="written_nd19.9" order="9" />
    <amr id="written_nd19.10" order="10" />
    <amr id="written_nd19.11" order="11" />
    <amr id="written_nd19.12" order="12" />
    <amr id="written_nd19.13" order="13" />
    <amr id="written_nd19.14" order="14" />
    <amr id="written_nd19.15" order="15" />
    <amr id="written_nd19.16" order="16" />
    <amr id="written_nd19.17" order="17" />
    <amr id="written_nd19.18" order="18" />
    <amr id="written_nd19.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nd19.1" variable="w" concept="we" />
        <mention id="written_nd19.2" variable="w" concept="we" />
        <mention id="written_nd19.3" variable="w" concept="we" />
        <mention id="written_nd19.15" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nd19.2" variable="i" concept="i" />
        <mention id="written_nd19.3" variable="i" concept="i" />
        <mention id="written_nd19.5" variable="i2" concept="i" />
        <mention id="written_nd19.6" variable="i" concept="i" />
        <mention id="written_nd19.7" variable="i" concept="i" />
        <implicitrole id="written_nd19.7" parentvariable="f" parentconcept="fall-01" argument="ARG1" />
        <mention id="written_nd19.8" variable="i" concept="i" />
        <mention id="written_nd19.9" variable="i" concept="i" />
        <mention id="written_nd19.10" variable="i" concept="i" />
        <mention id="written_nd19.12" variable="i" concept="i" />
        <implicitrole id="written_nd19.12" parentvariable="h2" parentconcept="hurt-01" argument="ARG1" />
        <mention id="written_nd19.14" variable="i" concept="i" />
        <mention id="written_nd19.14" variable="i2" concept="i" />
        <mention id="written_nd19.15" variable="i" concept="i" />
        <mention id="written_nd19.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nd19.2" variable="p" concept="person" />
        <mention id="written_nd19.2" variable="p2" concept="person" />
        <mention id="written_nd19.3" variable="p2" concept="person" />
        <mention id="written_nd19.4" variable="h" concept="he" />
        <mention id="written_nd19.9" variable="p2" concept="person" />
        <mention id="written_nd19.14" variable="p2" concept="person" />
        <mention id="written_nd19.17" variable="p" concept="person" />
        <implicitrole id="written_nd19.17" parentvariable="f" parentconcept="forgive-01" argument="ARG1" />
        <mention id="written_nd19.18" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nd19.2" variable="p3" concept="person" />
        <mention id="written_nd19.3" variable="p" concept="person" />
        <mention id="written_nd19.11" variable="g" concept="guide" />
        <mention id="written_nd19.12" variable="h" concept="he" />
        <mention id="written_nd19.13" variable="h" concept="he" />
        <mention id="written_nd19.19" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nd19.3" variable="g2" concept="go-02" />
        <implicitrole id="written_nd19.3" parentvariable="w2" parentconcept="want-01" argument="ARG1" />
        <mention id="written_nd19.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nd19.5" variable="t" concept="they" />
        <mention id="written_nd19.15" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nd19.5" variable="a2" concept="argue-01" />
        <mention id="written_nd19.5" variable="a3" concept="argue-01" />
        <mention id="written_nd19.17" variable="a" concept="argue-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nd19.6" variable="a" concept="and" />
        <mention id="written_nd19.7" variable="f" concept="fall-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nd19.6" variable="c" concept="crevasse" />
        <implicitrole id="written_nd19.12" parentvariable="l" parentconcept="lower-05" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nd19.8" variable="l2" concept="leg" />
        <mention id="written_nd19.16" variable="l" concept="leg" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nd19.10" variable="b" concept="bang-02" />
        <mention id="written_nd19.11" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nd19.12" variable="h2" concept="hurt-01" />
        <implicitrole id="written_nd19.13" parentvariable="r" parentconcept="right-06" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nd19.14" variable="p" concept="pull-01" />
        <mention id="written_nd19.14" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nd19.16" variable="s" concept="surgeon" />
        <mention id="written_nd19.16" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nd19.16" variable="t" concept="take-off-07" />
        <mention id="written_nd19.16" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
