<document>
  <sentences docid="written_ng02">
    <amr id="written_ng02.1" order="1" />
    <amr id="written_ng02.2" order="2" />
    <amr id="written_ng02.3" order="3" />
    <amr id="written_ng02.4" order="4" />
    <amr id="written_ng02.5" order="5" />
    <amr id="written_ng02.6" order="6" />
    <amr id="written_ng02.7" order="7" />
    <amr id="written_ng02.8" order="8" />
    <amr id="written_ng02.9" order="9" />
    <amr id="written_ng02.10" order="10" />
    <amr id="written_ng02.11" order="11" />
    <amr id="written_ng02.12" order="12" />
    <amr id="written_ng02.13" order="13" />
    <amr id="written_ng02.14" order="14" />
    <amr id="written_ng02.15" order="15" />
    <amr id="written_ng02.16" order="16" />
    <amr id="written_ng02.17" order="17" />
    <amr id="written_ng02.18" order="18" />
    <amr id="written_ng02.19" order="19" />
    <amr id="written_ng02.20" order="20" />
    <amr id="written_ng02.21" order="21" />
    <amr id="written_ng02.22" order="22" />
    <amr id="written_ng02.23" order="23" />
    <amr id="written_ng02.24" order="24" />
    <amr id="written_ng02.25" order="25" />
    <amr id="written_ng02.26" order="26" />
    <amr id="written_ng02.27" order="27" />
    <amr id="written_ng02.28" order="28" />
    <amr id="written_ng02.29" order="29" />
    <amr id="written_ng02.30" order="30" />
    <amr id="written_ng02.31" order="31" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ng02.1" variable="w" concept="witch" />
        <implicitrole id="written_ng02.2" parentvariable="h" parentconcept="haggle-01" argument="ARG1" />
        <mention id="written_ng02.3" variable="w" concept="woman" />
        <mention id="written_ng02.4" variable="y" concept="you" />
        <implicitrole id="written_ng02.6" parentvariable="d" parentconcept="describe-01" argument="ARG0" />
        <mention id="written_ng02.9" variable="y" concept="you" />
        <mention id="written_ng02.10" variable="i" concept="i" />
        <mention id="written_ng02.12" variable="w2" concept="witch" />
        <mention id="written_ng02.13" variable="s" concept="she" />
        <implicitrole id="written_ng02.14" parentvariable="a2" parentconcept="agree-01" argument="ARG2" />
        <mention id="written_ng02.17" variable="p" concept="person" />
        <mention id="written_ng02.18" variable="s" concept="she" />
        <mention id="written_ng02.23" variable="w" concept="witch" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ng02.1" variable="f" concept="fee" />
        <implicitrole id="written_ng02.2" parentvariable="h" parentconcept="haggle-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ng02.1" variable="a" concept="and" />
        <mention id="written_ng02.2" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ng02.2" variable="p" concept="person" />
        <implicitrole id="written_ng02.2" parentvariable="h" parentconcept="haggle-01" argument="ARG0" />
        <mention id="written_ng02.5" variable="y" concept="you" />
        <mention id="written_ng02.9" variable="p" concept="person" />
        <mention id="written_ng02.14" variable="g" concept="girl" />
        <implicitrole id="written_ng02.15" parentvariable="h" parentconcept="hurt-01" argument="ARG1" />
        <mention id="written_ng02.16" variable="s" concept="she" />
        <mention id="written_ng02.17" variable="s2" concept="she" />
        <mention id="written_ng02.19" variable="y" concept="you" />
        <mention id="written_ng02.23" variable="s" concept="she" />
        <mention id="written_ng02.24" variable="p" concept="person" />
        <implicitrole id="written_ng02.24" parentvariable="j" parentconcept="journey-01" argument="ARG0" />
        <mention id="written_ng02.25" variable="s" concept="she" />
        <mention id="written_ng02.26" variable="s2" concept="she" />
        <implicitrole id="written_ng02.26" parentvariable="c2" parentconcept="come-01" argument="ARG1" />
        <mention id="written_ng02.27" variable="s2" concept="she" />
        <mention id="written_ng02.29" variable="s2" concept="servant" />
        <mention id="written_ng02.30" variable="p" concept="person" />
        <mention id="written_ng02.31" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ng02.4" variable="b" concept="boy" />
        <mention id="written_ng02.5" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <implicitrole id="written_ng02.4" parentvariable="c" parentconcept="cure-01" argument="ARG2" />
        <mention id="written_ng02.5" variable="f" concept="fever" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ng02.5" variable="p" concept="person" />
        <mention id="written_ng02.7" variable="p" concept="person" />
        <mention id="written_ng02.8" variable="s2" concept="she" />
        <mention id="written_ng02.19" variable="p" concept="person" />
        <mention id="written_ng02.20" variable="s" concept="she" />
        <mention id="written_ng02.21" variable="s" concept="she" />
        <mention id="written_ng02.22" variable="s" concept="she" />
        <mention id="written_ng02.28" variable="q" concept="queen" />
        <mention id="written_ng02.29" variable="s" concept="she" />
        <mention id="written_ng02.31" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ng02.5" variable="k" concept="king" />
        <mention id="written_ng02.19" variable="h" concept="he" />
        <mention id="written_ng02.21" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ng02.5" variable="h3" concept="have-03" />
        <mention id="written_ng02.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ng02.7" variable="c" concept="castle" />
        <implicitrole id="written_ng02.20" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <implicitrole id="written_ng02.24" parentvariable="a2" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ng02.10" variable="p" concept="person" />
        <mention id="written_ng02.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ng02.18" variable="c" concept="comb" />
        <mention id="written_ng02.19" variable="t" concept="this" />
        <mention id="written_ng02.30" variable="c" concept="charm" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ng02.19" variable="h2" concept="hair" />
        <mention id="written_ng02.31" variable="h" concept="hair" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ng02.21" variable="w" concept="walk-01" />
        <implicitrole id="written_ng02.22" parentvariable="w" parentconcept="want-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_ng02.25" variable="p" concept="porter" />
        <mention id="written_ng02.26" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_ng02.29" variable="j" concept="jug" />
        <mention id="written_ng02.30" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
