<document>
  <sentences docid="written_ti07">
    <amr id="written_ti07.1" order="1" />
    <amr id="written_ti07.2" order="2" />
    <amr id="written_ti07.3" order="3" />
    <amr id="written_ti07.4" order="4" />
    <amr id="written_ti07.5" order="5" />
    <amr id="written_ti07.6" order="6" />
    <amr id="written_ti07.7" order="7" />
    <amr id="written_ti07.8" order="8" />
    <amr id="written_ti07.9" order="9" />
    <amr id="written_ti07.10" order="10" />
    <amr id="written_ti07.11" order="11" />
    <amr id="written_ti07.12" order="12" />
    <amr id="written_ti07.13" order="13" />
    <amr id="written_ti07.14" order="14" />
    <amr id="written_ti07.15" order="15" />
    <amr id="written_ti07.16" order="16" />
    <amr id="written_ti07.17" order="17" />
    <amr id="written_ti07.18" order="18" />
    <amr id="written_ti07.19" order="19" />
    <amr id="written_ti07.20" order="20" />
    <amr id="written_ti07.21" order="21" />
    <amr id="written_ti07.22" order="22" />
    <amr id="written_ti07.23" order="23" />
    <amr id="written_ti07.24" order="24" />
    <amr id="written_ti07.25" order="25" />
    <amr id="written_ti07.26" order="26" />
    <amr id="written_ti07.27" order="27" />
    <amr id="written_ti07.28" order="28" />
    <amr id="written_ti07.29" order="29" />
    <amr id="written_ti07.30" order="30" />
    <amr id="written_ti07.31" order="31" />
    <amr id="written_ti07.32" order="32" />
    <amr id="written_ti07.33" order="33" />
    <amr id="written_ti07.34" order="34" />
    <amr id="written_ti07.35" order="35" />
    <amr id="written_ti07.36" order="36" />
    <amr id="written_ti07.37" order="37" />
    <amr id="written_ti07.38" order="38" />
    <amr id="written_ti07.39" order="39" />
    <amr id="written_ti07.40" order="40" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ti07.1" variable="m" concept="moon" />
        <mention id="written_ti07.3" variable="s3" concept="she" />
        <mention id="written_ti07.4" variable="s" concept="she" />
        <mention id="written_ti07.14" variable="t2" concept="thing" />
        <mention id="written_ti07.15" variable="c" concept="customer" />
        <mention id="written_ti07.16" variable="s2" concept="she" />
        <implicitrole id="written_ti07.17" parentvariable="i" parentconcept="improve-01" argument="ARG1" />
        <mention id="written_ti07.19" variable="s2" concept="she" />
        <mention id="written_ti07.22" variable="s2" concept="she" />
        <mention id="written_ti07.26" variable="s" concept="she" />
        <mention id="written_ti07.29" variable="m" concept="moon" />
        <mention id="written_ti07.30" variable="s" concept="she" />
        <mention id="written_ti07.31" variable="s" concept="she" />
        <mention id="written_ti07.32" variable="s" concept="she" />
        <implicitrole id="written_ti07.33" parentvariable="t2" parentconcept="throw-01" argument="ARG2" />
        <mention id="written_ti07.34" variable="s" concept="she" />
        <mention id="written_ti07.35" variable="p" concept="person" />
        <mention id="written_ti07.35" variable="m" concept="madam" />
        <mention id="written_ti07.36" variable="s" concept="she" />
        <mention id="written_ti07.38" variable="s3" concept="she" />
        <implicitrole id="written_ti07.38" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ti07.1" variable="m3" concept="mend-01" />
        <mention id="written_ti07.2" variable="w" concept="work-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ti07.1" variable="c" concept="come-01" />
        <mention id="written_ti07.3" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ti07.2" variable="f" concept="family" />
        <mention id="written_ti07.4" variable="t2" concept="they" />
        <mention id="written_ti07.5" variable="f" concept="firm" />
        <mention id="written_ti07.9" variable="w" concept="we" />
        <implicitrole id="written_ti07.31" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ti07.2" variable="w2" concept="world" />
        <mention id="written_ti07.24" variable="w" concept="world" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ti07.5" variable="p" concept="person" />
        <mention id="written_ti07.5" variable="w" concept="woman" />
        <mention id="written_ti07.9" variable="p" concept="person" />
        <mention id="written_ti07.10" variable="i" concept="i" />
        <mention id="written_ti07.12" variable="i" concept="i" />
        <mention id="written_ti07.13" variable="s" concept="she" />
        <mention id="written_ti07.23" variable="p2" concept="person" />
        <implicitrole id="written_ti07.24" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_ti07.27" variable="w" concept="woman" />
        <mention id="written_ti07.40" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ti07.5" variable="p2" concept="person" />
        <mention id="written_ti07.6" variable="h" concept="he" />
        <implicitrole id="written_ti07.9" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_ti07.12" variable="y" concept="you" />
        <mention id="written_ti07.13" variable="b" concept="boy" />
        <mention id="written_ti07.14" variable="h" concept="he" />
        <implicitrole id="written_ti07.17" parentvariable="i" parentconcept="improve-01" argument="ARG0" />
        <mention id="written_ti07.23" variable="p" concept="person" />
        <mention id="written_ti07.24" variable="h" concept="he" />
        <mention id="written_ti07.26" variable="i" concept="i" />
        <mention id="written_ti07.27" variable="h" concept="he" />
        <mention id="written_ti07.28" variable="h" concept="he" />
        <mention id="written_ti07.33" variable="p" concept="person" />
        <mention id="written_ti07.35" variable="h" concept="he" />
        <mention id="written_ti07.36" variable="h" concept="he" />
        <mention id="written_ti07.37" variable="h" concept="he" />
        <mention id="written_ti07.38" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ti07.7" variable="a" concept="apprentice" />
        <mention id="written_ti07.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ti07.9" variable="u" concept="use-01" />
        <implicitrole id="written_ti07.10" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ti07.14" variable="s2" concept="steel" />
        <mention id="written_ti07.37" variable="s" concept="steel" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ti07.14" variable="m" concept="make-01" />
        <mention id="written_ti07.17" variable="i" concept="improve-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ti07.28" variable="y" concept="yard" />
        <mention id="written_ti07.36" variable="y" concept="yard" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ti07.28" variable="s2" concept="sound-02" />
        <mention id="written_ti07.29" variable="c" concept="cry-02" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ti07.33" variable="m" concept="mud" />
        <mention id="written_ti07.34" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_ti07.35" variable="s3" concept="something" />
        <mention id="written_ti07.38" variable="s" concept="stain" />
        <mention id="written_ti07.39" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
