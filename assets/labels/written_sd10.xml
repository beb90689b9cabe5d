<document>
  <sentences docid="written_sd10">
    <amr id="written_sd10.1" order="1" />
    <amr id="written_sd10.2" order="2" />
    <amr id="written_sd10.3" order="3" />
    <amr id="written_sd10.4" order="4" />
    <amr id="written_sd10.5" order="5" />
    <amr id="written_sd10.6" order="6" />
    <amr id="written_sd10.7" order="7" />
    <amr id="written_sd10.8" order="8" />
    <amr id="written_sd10.9" order="9" />
    <amr id="written_sd10.10" order="10" />
    <amr id="written_sd10.11" order="11" />
    <amr id="written_sd10.12" order="12" />
    <amr id="written_sd10.13" order="13" />
    <amr id="written_sd10.14" order="14" />
    <amr id="written_sd10.15" order="15" />
    <amr id="written_sd10.16" order="16" />
    <amr id="written_sd10.17" order="17" />
    <amr id="written_sd10.18" order="18" />
    <amr id="written_sd10.19" order="19" />
    <amr id="written_sd10.20" order="20" />
    <amr id="written_sd10.21" order="21" />
    <amr id="written_sd10.22" order="22" />
    <amr id="written_sd10.23" order="23" />
    <amr id="written_sd10.24" order="24" />
    <amr id="written_sd10.25" order="25" />
    <amr id="written_sd10.26" order="26" />
    <amr id="written_sd10.27" order="27" />
    <amr id="written_sd10.28" order="28" />
    <amr id="written_sd10.29" order="29" />
    <amr id="written_sd10.30" order="30" />
    <amr id="written_sd10.31" order="31" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sd10.1" variable="p" concept="person" />
        <mention id="written_sd10.5" variable="p" concept="person" />
        <mention id="written_sd10.6" variable="s" concept="she" />
        <mention id="written_sd10.15" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sd10.1" variable="h3" concept="hotel" />
        <implicitrole id="written_sd10.2" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <implicitrole id="written_sd10.3" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sd10.2" variable="r2" concept="room" />
        <mention id="written_sd10.4" variable="r" concept="room" />
        <mention id="written_sd10.27" variable="r" concept="room" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sd10.3" variable="p" concept="person" />
        <mention id="written_sd10.4" variable="h" concept="he" />
        <implicitrole id="written_sd10.7" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_sd10.9" parentvariable="l" parentconcept="lose-02" argument="ARG0" />
        <implicitrole id="written_sd10.13" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_sd10.17" variable="h2" concept="he" />
        <mention id="written_sd10.18" variable="h" concept="he" />
        <mention id="written_sd10.19" variable="p" concept="person" />
        <mention id="written_sd10.20" variable="p" concept="person" />
        <mention id="written_sd10.21" variable="h" concept="he" />
        <mention id="written_sd10.22" variable="h" concept="he" />
        <implicitrole id="written_sd10.24" parentvariable="k" parentconcept="kind-01" argument="ARG2" />
        <mention id="written_sd10.25" variable="i" concept="i" />
        <mention id="written_sd10.26" variable="y" concept="you" />
        <mention id="written_sd10.27" variable="i" concept="i" />
        <mention id="written_sd10.28" variable="h" concept="he" />
        <mention id="written_sd10.30" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="written_sd10.3" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_sd10.7" variable="p2" concept="person" />
        <mention id="written_sd10.8" variable="s" concept="she" />
        <implicitrole id="written_sd10.9" parentvariable="l" parentconcept="lose-02" argument="ARG1" />
        <mention id="written_sd10.13" variable="p" concept="person" />
        <mention id="written_sd10.15" variable="y" concept="you" />
        <mention id="written_sd10.16" variable="i" concept="i" />
        <mention id="written_sd10.17" variable="y" concept="you" />
        <mention id="written_sd10.19" variable="s" concept="she" />
        <implicitrole id="written_sd10.20" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_sd10.26" variable="i" concept="i" />
        <mention id="written_sd10.28" variable="s2" concept="she" />
        <mention id="written_sd10.29" variable="s2" concept="she" />
        <mention id="written_sd10.30" variable="s" concept="she" />
        <mention id="written_sd10.31" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sd10.6" variable="s2" concept="staff" />
        <mention id="written_sd10.15" variable="w" concept="we" />
        <mention id="written_sd10.17" variable="w" concept="we" />
        <mention id="written_sd10.23" variable="t" concept="they" />
        <mention id="written_sd10.24" variable="t" concept="they" />
        <mention id="written_sd10.25" variable="t" concept="they" />
        <mention id="written_sd10.26" variable="t2" concept="they" />
        <mention id="written_sd10.27" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sd10.7" variable="s2" concept="soup" />
        <mention id="written_sd10.23" variable="s" concept="soup" />
        <mention id="written_sd10.26" variable="s" concept="soup" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sd10.10" variable="p2" concept="person" />
        <mention id="written_sd10.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sd10.13" variable="t" concept="taxi" />
        <implicitrole id="written_sd10.13" parentvariable="o2" parentconcept="out-06" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sd10.15" variable="t" concept="think-01" />
        <mention id="written_sd10.26" variable="t" concept="think-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sd10.17" variable="h" concept="have-04" />
        <mention id="written_sd10.18" variable="d" concept="do-02" />
        <mention id="written_sd10.20" variable="t" concept="that" />
        <mention id="written_sd10.22" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sd10.29" variable="f" concept="flower" />
        <mention id="written_sd10.30" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sd10.29" variable="p3" concept="person" />
        <mention id="written_sd10.30" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
