<document>
  <sentences docid="written_si09">
    <amr id="written_si09.1" order="1" />
    <amr id="written_si09.2" order="2" />
    <amr id="written_si09.3" order="3" />
    <amr id="written_si09.4" order="4" />
    <amr id="written_si09.5" order="5" />
    <amr id="written_si09.6" order="6" />
    <amr id="written_si09.7" order="7" />
    <amr id="written_si09.8" order="8" />
    <amr id="written_si09.9" order="9" />
    <amr id="written_si09.10" order="10" />
    <amr id="written_si09.11" order="11" />
    <amr id="written_si09.12" order="12" />
    <amr id="written_si09.13" order="13" />
    <amr id="written_si09.14" order="14" />
    <amr id="written_si09.15" order="15" />
    <amr id="written_si09.16" order="16" />
    <amr id="written_si09.17" order="17" />
    <amr id="written_si09.18" order="18" />
    <amr id="written_si09.19" order="19" />
    <amr id="written_si09.20" order="20" />
    <amr id="written_si09.21" order="21" />
    <amr id="written_si09.22" order="22" />
    <amr id="written_si09.23" order="23" />
    <amr id="written_si09.24" order="24" />
    <amr id="written_si09.25" order="25" />
    <amr id="written_si09.26" order="26" />
    <amr id="written_si09.27" order="27" />
    <amr id="written_si09.28" order="28" />
    <amr id="written_si09.29" order="29" />
    <amr id="written_si09.30" order="30" />
    <amr id="written_si09.31" order="31" />
    <amr id="written_si09.32" order="32" />
    <amr id="written_si09.33" order="33" />
    <amr id="written_si09.34" order="34" />
    <amr id="written_si09.35" order="35" />
    <amr id="written_si09.36" order="36" />
    <amr id="written_si09.37" order="37" />
    <amr id="written_si09.38" order="38" />
    <amr id="written_si09.39" order="39" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_si09.1" variable="w" concept="witch" />
        <mention id="written_si09.4" variable="t" concept="they" />
        <mention id="written_si09.7" variable="t" concept="they" />
        <mention id="written_si09.8" variable="t" concept="they" />
        <mention id="written_si09.13" variable="w" concept="woman" />
        <mention id="written_si09.16" variable="t" concept="they" />
        <mention id="written_si09.17" variable="y" concept="you" />
        <mention id="written_si09.21" variable="y" concept="you" />
        <implicitrole id="written_si09.22" parentvariable="t" parentconcept="threaten-01" argument="ARG2" />
        <mention id="written_si09.27" variable="w" concept="we" />
        <mention id="written_si09.29" variable="y" concept="you" />
        <mention id="written_si09.30" variable="t" concept="they" />
        <mention id="written_si09.31" variable="t" concept="they" />
        <mention id="written_si09.39" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_si09.1" variable="p" concept="pond" />
        <mention id="written_si09.3" variable="w" concept="water" />
        <mention id="written_si09.16" variable="p" concept="pond" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_si09.2" variable="o" concept="one" />
        <mention id="written_si09.2" variable="p" concept="person" />
        <mention id="written_si09.5" variable="p" concept="person" />
        <implicitrole id="written_si09.15" parentvariable="g3" parentconcept="give-01" argument="ARG0" />
        <mention id="written_si09.19" variable="p" concept="person" />
        <mention id="written_si09.23" variable="p" concept="person" />
        <mention id="written_si09.33" variable="p2" concept="person" />
        <mention id="written_si09.34" variable="s" concept="she" />
        <implicitrole id="written_si09.34" parentvariable="p" parentconcept="put-01" argument="ARG0" />
        <mention id="written_si09.35" variable="i" concept="i" />
        <mention id="written_si09.36" variable="i" concept="i" />
        <implicitrole id="written_si09.37" parentvariable="s" parentconcept="say-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_si09.2" variable="p2" concept="person" />
        <mention id="written_si09.2" variable="p3" concept="person" />
        <mention id="written_si09.6" variable="p" concept="person" />
        <implicitrole id="written_si09.15" parentvariable="g" parentconcept="give-01" argument="ARG0" />
        <mention id="written_si09.20" variable="p" concept="person" />
        <mention id="written_si09.32" variable="p" concept="person" />
        <mention id="written_si09.33" variable="s" concept="she" />
        <implicitrole id="written_si09.34" parentvariable="w" parentconcept="whisper-01" argument="ARG2" />
        <mention id="written_si09.37" variable="p" concept="person" />
        <mention id="written_si09.38" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_si09.3" variable="c" concept="child" />
        <mention id="written_si09.5" variable="s3" concept="she" />
        <mention id="written_si09.6" variable="s2" concept="she" />
        <mention id="written_si09.7" variable="s" concept="she" />
        <mention id="written_si09.8" variable="s" concept="she" />
        <mention id="written_si09.15" variable="g2" concept="girl" />
        <mention id="written_si09.16" variable="s" concept="she" />
        <mention id="written_si09.17" variable="i" concept="i" />
        <mention id="written_si09.18" variable="i" concept="i" />
        <mention id="written_si09.21" variable="i" concept="i" />
        <implicitrole id="written_si09.22" parentvariable="t" parentconcept="threaten-01" argument="ARG0" />
        <implicitrole id="written_si09.23" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_si09.32" variable="b" concept="bride" />
        <mention id="written_si09.35" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_si09.3" variable="b" concept="basket" />
        <mention id="written_si09.34" variable="b" concept="basket" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_si09.3" variable="m" concept="middle" />
        <mention id="written_si09.16" variable="m" concept="middle" />
        <mention id="written_si09.34" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_si09.9" variable="w" concept="witch" />
        <mention id="written_si09.11" variable="t" concept="they" />
        <mention id="written_si09.12" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_si09.18" variable="p" concept="postman" />
        <mention id="written_si09.19" variable="h" concept="he" />
        <mention id="written_si09.20" variable="h2" concept="he" />
        <mention id="written_si09.23" variable="h" concept="he" />
        <mention id="written_si09.24" variable="h" concept="he" />
        <mention id="written_si09.25" variable="h2" concept="he" />
        <mention id="written_si09.26" variable="h2" concept="he" />
        <mention id="written_si09.27" variable="h" concept="he" />
        <mention id="written_si09.28" variable="h" concept="he" />
        <mention id="written_si09.29" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_si09.18" variable="m" concept="marry-01" />
        <mention id="written_si09.29" variable="w" concept="wed-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_si09.20" variable="a" concept="and" />
        <mention id="written_si09.21" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_si09.21" variable="c" concept="come-01" />
        <mention id="written_si09.22" variable="t" concept="threaten-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_si09.29" variable="s" concept="sit-01" />
        <mention id="written_si09.30" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_si09.34" variable="p" concept="put-01" />
        <implicitrole id="written_si09.37" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_si09.35" variable="g" concept="gipsy" />
        <mention id="written_si09.38" variable="g" concept="gipsy" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
