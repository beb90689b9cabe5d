<document>
  <sentences docid="written_tb08">
    <amr id="written_tb08.1" order="1" />
    <amr id="written_tb08.2" order="2" />
    <amr id="written_tb08.3" order="3" />
    <amr id="written_tb08.4" order="4" />
    <amr id="written_tb08.5" order="5" />
    <amr id="written_tb08.6" order="6" />
    <amr id="written_tb08.7" order="7" />
    <amr id="written_tb08.8" order="8" />
    <amr id="written_tb08.9" order="9" />
    <amr id="written_tb08.10" order="10" />
    <amr id="written_tb08.11" order="11" />
    <amr id="written_tb08.12" order="12" />
    <amr id="written_tb08.13" order="13" />
    <amr id="written_tb08.14" order="14" />
    <amr id="written_tb08.15" order="15" />
    <amr id="written_tb08.16" order="16" />
    <amr id="written_tb08.17" order="17" />
    <amr id="written_tb08.18" order="18" />
    <amr id="written_tb08.19" order="19" />
    <amr id="written_tb08.20" order="20" />
    <amr id="written_tb08.21" order="21" />
    <amr id="written_tb08.22" order="22" />
    <amr id="written_tb08.23" order="23" />
    <amr id="written_tb08.24" order="24" />
    <amr id="written_tb08.25" order="25" />
    <amr id="written_tb08.26" order="26" />
    <amr id="written_tb08.27" order="27" />
    <amr id="written_tb08.28" order="28" />
    <amr id="written_tb08.29" order="29" />
    <amr id="written_tb08.30" order="30" />
    <amr id="written_tb08.31" order="31" />
    <amr id="written_tb08.32" order="32" />
    <amr id="written_tb08.33" order="33" />
    <amr id="written_tb08.34" order="34" />
    <amr id="written_tb08.35" order="35" />
    <amr id="written_tb08.36" order="36" />
    <amr id="written_tb08.37" order="37" />
    <amr id="written_tb08.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tb08.1" variable="i" concept="i" />
        <mention id="written_tb08.3" variable="i2" concept="i" />
        <mention id="written_tb08.4" variable="i" concept="i" />
        <mention id="written_tb08.5" variable="i2" concept="i" />
        <mention id="written_tb08.6" variable="i" concept="i" />
        <mention id="written_tb08.7" variable="y" concept="you" />
        <mention id="written_tb08.10" variable="i" concept="i" />
        <mention id="written_tb08.14" variable="i" concept="i" />
        <mention id="written_tb08.16" variable="i" concept="i" />
        <mention id="written_tb08.17" variable="i" concept="i" />
        <mention id="written_tb08.19" variable="i" concept="i" />
        <mention id="written_tb08.20" variable="i" concept="i" />
        <mention id="written_tb08.21" variable="i" concept="i" />
        <mention id="written_tb08.24" variable="i" concept="i" />
        <mention id="written_tb08.24" variable="i2" concept="i" />
        <mention id="written_tb08.25" variable="y" concept="you" />
        <mention id="written_tb08.30" variable="i" concept="i" />
        <mention id="written_tb08.31" variable="i" concept="i" />
        <mention id="written_tb08.32" variable="i" concept="i" />
        <mention id="written_tb08.33" variable="i" concept="i" />
        <mention id="written_tb08.34" variable="d" concept="doctor" />
        <implicitrole id="written_tb08.34" parentvariable="h" parentconcept="have-03" argument="ARG0" />
        <mention id="written_tb08.35" variable="i" concept="i" />
        <mention id="written_tb08.36" variable="y" concept="you" />
        <mention id="written_tb08.37" variable="y" concept="you" />
        <mention id="written_tb08.38" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tb08.1" variable="p" concept="passenger" />
        <mention id="written_tb08.2" variable="p" concept="person" />
        <mention id="written_tb08.2" variable="b" concept="boy" />
        <mention id="written_tb08.4" variable="h2" concept="he" />
        <mention id="written_tb08.5" variable="h" concept="he" />
        <mention id="written_tb08.5" variable="i" concept="i" />
        <mention id="written_tb08.8" variable="i" concept="i" />
        <mention id="written_tb08.8" variable="i2" concept="i" />
        <mention id="written_tb08.9" variable="h" concept="he" />
        <mention id="written_tb08.10" variable="h" concept="he" />
        <mention id="written_tb08.12" variable="h" concept="he" />
        <implicitrole id="written_tb08.12" parentvariable="e" parentconcept="experience-01" argument="ARG0" />
        <mention id="written_tb08.14" variable="h" concept="he" />
        <mention id="written_tb08.16" variable="h" concept="he" />
        <mention id="written_tb08.19" variable="p" concept="person" />
        <mention id="written_tb08.20" variable="h" concept="he" />
        <mention id="written_tb08.21" variable="h" concept="he" />
        <mention id="written_tb08.22" variable="y" concept="you" />
        <mention id="written_tb08.24" variable="h" concept="he" />
        <mention id="written_tb08.25" variable="h" concept="he" />
        <mention id="written_tb08.28" variable="h" concept="he" />
        <mention id="written_tb08.29" variable="h2" concept="he" />
        <implicitrole id="written_tb08.30" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_tb08.33" variable="h" concept="he" />
        <mention id="written_tb08.34" variable="i" concept="i" />
        <implicitrole id="written_tb08.34" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_tb08.35" variable="h" concept="he" />
        <mention id="written_tb08.36" variable="i" concept="i" />
        <mention id="written_tb08.37" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tb08.1" variable="b" concept="boat" />
        <implicitrole id="written_tb08.29" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tb08.1" variable="e" concept="everybody" />
        <mention id="written_tb08.7" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tb08.3" variable="s" concept="steward" />
        <implicitrole id="written_tb08.4" parentvariable="a2" parentconcept="advise-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tb08.3" variable="s2" concept="shipwreck-01" />
        <mention id="written_tb08.10" variable="c" concept="catastrophe" />
        <mention id="written_tb08.12" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tb08.3" variable="c" concept="change-01" />
        <mention id="written_tb08.4" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tb08.6" variable="t" concept="think-01" />
        <mention id="written_tb08.7" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tb08.12" variable="r" concept="rule" />
        <mention id="written_tb08.16" variable="p" concept="precaution" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tb08.14" variable="t" concept="tin" />
        <mention id="written_tb08.15" variable="i" concept="it" />
        <mention id="written_tb08.34" variable="t" concept="tin" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tb08.14" variable="s2" concept="string" />
        <mention id="written_tb08.24" variable="s" concept="string" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tb08.14" variable="n" concept="neck" />
        <mention id="written_tb08.24" variable="n" concept="neck" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tb08.15" variable="f" concept="fishhook" />
        <mention id="written_tb08.38" variable="f" concept="fishhook" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tb08.15" variable="n" concept="novel" />
        <implicitrole id="written_tb08.36" parentvariable="m" parentconcept="miss-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tb08.17" variable="s" concept="shock-01" />
        <mention id="written_tb08.21" variable="t" concept="this" />
        <mention id="written_tb08.26" variable="r" concept="run-07" />
        <mention id="written_tb08.27" variable="a2" concept="accident" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tb08.20" variable="s" concept="stair" />
        <mention id="written_tb08.30" variable="s2" concept="stair" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tb08.21" variable="s" concept="shout-01" />
        <mention id="written_tb08.30" variable="s" concept="say-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tb08.26" variable="w" concept="we" />
        <mention id="written_tb08.27" variable="w" concept="we" />
        <mention id="written_tb08.32" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_tb08.31" variable="a2" concept="apology" />
        <mention id="written_tb08.32" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_tb08.32" variable="i3" concept="island" />
        <mention id="written_tb08.38" variable="h" concept="here" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
