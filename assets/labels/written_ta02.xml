<document>
  <sentences docid="written_ta02">
    <amr id="written_ta02.1" order="1" />
    <amr id="written_ta02.2" order="2" />
    <amr id="written_ta02.3" order="3" />
    <amr id="written_ta02.4" order="4" />
    <amr id="written_ta02.5" order="5" />
    <amr id="written_ta02.6" order="6" />
    <amr id="written_ta02.7" order="7" />
    <amr id="written_ta02.8" order="8" />
    <amr id="written_ta02.9" order="9" />
    <amr id="written_ta02.10" order="10" />
    <amr id="written_ta02.11" order="11" />
    <amr id="written_ta02.12" order="12" />
    <amr id="written_ta02.13" order="13" />
    <amr id="written_ta02.14" order="14" />
    <amr id="written_ta02.15" order="15" />
    <amr id="written_ta02.16" order="16" />
    <amr id="written_ta02.17" order="17" />
    <amr id="written_ta02.18" order="18" />
    <amr id="written_ta02.19" order="19" />
    <amr id="written_ta02.20" order="20" />
    <amr id="written_ta02.21" order="21" />
    <amr id="written_ta02.22" order="22" />
    <amr id="written_ta02.23" order="23" />
    <amr id="written_ta02.24" order="24" />
    <amr id="written_ta02.25" order="25" />
    <amr id="written_ta02.26" order="26" />
    <amr id="written_ta02.27" order="27" />
    <amr id="written_ta02.28" order="28" />
    <amr id="written_ta02.29" order="29" />
    <amr id="written_ta02.30" order="30" />
    <amr id="written_ta02.31" order="31" />
    <amr id="written_ta02.32" order="32" />
    <amr id="written_ta02.33" order="33" />
    <amr id="written_ta02.34" order="34" />
    <amr id="written_ta02.35" order="35" />
    <amr id="written_ta02.36" order="36" />
    <amr id="written_ta02.37" order="37" />
    <amr id="written_ta02.38" order="38" />
    <amr id="written_ta02.39" order="39" />
    <amr id="written_ta02.40" order="40" />
    <amr id="written_ta02.41" order="41" />
    <amr id="written_ta02.42" order="42" />
    <amr id="written_ta02.43" order="43" />
    <amr id="written_ta02.44" order="44" />
    <amr id="written_ta02.45" order="45" />
    <amr id="written_ta02.46" order="46" />
    <amr id="written_ta02.47" order="47" />
    <amr id="written_ta02.48" order="48" />
    <amr id="written_ta02.49" order="49" />
    <amr id="written_ta02.50" order="50" />
    <amr id="written_ta02.51" order="51" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ta02.1" variable="i" concept="i" />
        <mention id="written_ta02.2" variable="i" concept="i" />
        <mention id="written_ta02.5" variable="y" concept="you" />
        <mention id="written_ta02.6" variable="i" concept="i" />
        <mention id="written_ta02.8" variable="y" concept="you" />
        <mention id="written_ta02.10" variable="i" concept="i" />
        <mention id="written_ta02.20" variable="i" concept="i" />
        <implicitrole id="written_ta02.20" parentvariable="d" parentconcept="dislike-01" argument="ARG1" />
        <mention id="written_ta02.21" variable="i" concept="i" />
        <mention id="written_ta02.22" variable="i" concept="i" />
        <mention id="written_ta02.23" variable="y" concept="you" />
        <implicitrole id="written_ta02.25" parentvariable="p" parentconcept="put-01" argument="ARG0" />
        <mention id="written_ta02.26" variable="i" concept="i" />
        <mention id="written_ta02.27" variable="y" concept="you" />
        <mention id="written_ta02.29" variable="i" concept="i" />
        <mention id="written_ta02.30" variable="i" concept="i" />
        <mention id="written_ta02.31" variable="i" concept="i" />
        <mention id="written_ta02.32" variable="i" concept="i" />
        <mention id="written_ta02.33" variable="y" concept="you" />
        <mention id="written_ta02.40" variable="i" concept="i" />
        <mention id="written_ta02.50" variable="i" concept="i" />
        <mention id="written_ta02.50" variable="m2" concept="miss" />
        <mention id="written_ta02.51" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ta02.1" variable="w" concept="woman" />
        <mention id="written_ta02.3" variable="s" concept="she" />
        <mention id="written_ta02.5" variable="s2" concept="she" />
        <mention id="written_ta02.8" variable="i" concept="i" />
        <mention id="written_ta02.9" variable="i" concept="i" />
        <mention id="written_ta02.11" variable="s" concept="she" />
        <mention id="written_ta02.12" variable="s2" concept="she" />
        <mention id="written_ta02.18" variable="s" concept="she" />
        <mention id="written_ta02.19" variable="s" concept="she" />
        <implicitrole id="written_ta02.19" parentvariable="d" parentconcept="deny-01" argument="ARG2" />
        <implicitrole id="written_ta02.21" parentvariable="w" parentconcept="write-01" argument="ARG2" />
        <mention id="written_ta02.22" variable="s2" concept="she" />
        <mention id="written_ta02.23" variable="i" concept="i" />
        <mention id="written_ta02.24" variable="i" concept="i" />
        <mention id="written_ta02.26" variable="y" concept="you" />
        <mention id="written_ta02.29" variable="s" concept="she" />
        <mention id="written_ta02.30" variable="s" concept="she" />
        <mention id="written_ta02.39" variable="s" concept="she" />
        <mention id="written_ta02.40" variable="s" concept="she" />
        <mention id="written_ta02.43" variable="p" concept="person" />
        <mention id="written_ta02.44" variable="p" concept="person" />
        <mention id="written_ta02.46" variable="p2" concept="peasant" />
        <mention id="written_ta02.47" variable="s" concept="she" />
        <mention id="written_ta02.48" variable="s2" concept="she" />
        <mention id="written_ta02.49" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ta02.1" variable="g" concept="goose" />
        <mention id="written_ta02.3" variable="b" concept="bird" />
        <mention id="written_ta02.18" variable="g" concept="goose" />
        <mention id="written_ta02.19" variable="i" concept="it" />
        <mention id="written_ta02.20" variable="c" concept="creature" />
        <mention id="written_ta02.39" variable="g" concept="goose" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ta02.1" variable="w2" concept="we" />
        <mention id="written_ta02.4" variable="w" concept="we" />
        <mention id="written_ta02.28" variable="w" concept="we" />
        <mention id="written_ta02.42" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ta02.2" variable="s" concept="stamp" />
        <mention id="written_ta02.32" variable="s" concept="stamp" />
        <mention id="written_ta02.50" variable="s3" concept="stamp" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ta02.2" variable="l" concept="lack-01" />
        <mention id="written_ta02.32" variable="a2" concept="absent-01" />
        <implicitrole id="written_ta02.33" parentvariable="n" parentconcept="notice-01" argument="ARG1" />
        <mention id="written_ta02.50" variable="m" concept="matter" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ta02.2" variable="p" concept="passport" />
        <implicitrole id="written_ta02.32" parentvariable="a2" parentconcept="absent-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ta02.4" variable="p" concept="person" />
        <mention id="written_ta02.25" variable="h" concept="he" />
        <mention id="written_ta02.26" variable="h" concept="he" />
        <mention id="written_ta02.41" variable="o" concept="officer" />
        <mention id="written_ta02.42" variable="h" concept="he" />
        <mention id="written_ta02.45" variable="i" concept="i" />
        <mention id="written_ta02.49" variable="h" concept="he" />
        <mention id="written_ta02.50" variable="h" concept="he" />
        <mention id="written_ta02.51" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ta02.8" variable="p" concept="petition" />
        <mention id="written_ta02.9" variable="i2" concept="it" />
        <mention id="written_ta02.21" variable="p" concept="petition" />
        <mention id="written_ta02.22" variable="i2" concept="it" />
        <mention id="written_ta02.23" variable="t" concept="that" />
        <implicitrole id="written_ta02.25" parentvariable="p" parentconcept="put-01" argument="ARG2" />
        <mention id="written_ta02.42" variable="d" concept="document" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ta02.8" variable="w" concept="write-01" />
        <implicitrole id="written_ta02.10" parentvariable="c" parentconcept="consent-01" argument="ARG1" />
        <mention id="written_ta02.21" variable="w" concept="write-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ta02.11" variable="p2" concept="person" />
        <mention id="written_ta02.12" variable="b" concept="boy" />
        <mention id="written_ta02.13" variable="h" concept="he" />
        <mention id="written_ta02.14" variable="h" concept="he" />
        <mention id="written_ta02.15" variable="h" concept="he" />
        <mention id="written_ta02.16" variable="h" concept="he" />
        <mention id="written_ta02.17" variable="h" concept="he" />
        <implicitrole id="written_ta02.18" parentvariable="p" parentconcept="present-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ta02.13" variable="m" concept="move-01" />
        <mention id="written_ta02.17" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ta02.20" variable="b" concept="basket" />
        <mention id="written_ta02.46" variable="b" concept="basket" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ta02.25" variable="b" concept="blockhead" />
        <mention id="written_ta02.26" variable="t" concept="that" />
        <mention id="written_ta02.27" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_ta02.27" variable="l" concept="language" />
        <mention id="written_ta02.42" variable="l" concept="language" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_ta02.28" variable="a2" concept="argue-01" />
        <mention id="written_ta02.28" variable="d" concept="dispute-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_ta02.30" variable="e" concept="engage-01" />
        <mention id="written_ta02.31" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <implicitrole id="written_ta02.30" parentvariable="e" parentconcept="engage-01" argument="ARG2" />
        <mention id="written_ta02.32" variable="p" concept="pharmacist" />
        <mention id="written_ta02.35" variable="h" concept="he" />
        <mention id="written_ta02.37" variable="h" concept="he" />
        <mention id="written_ta02.38" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_ta02.32" variable="n" concept="notice-01" />
        <mention id="written_ta02.33" variable="n" concept="notice-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_ta02.38" variable="s" concept="sing-01" />
        <mention id="written_ta02.39" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_ta02.42" variable="p" concept="possible-01" />
        <mention id="written_ta02.44" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_ta02.50" variable="o" concept="overlook-01" />
        <implicitrole id="written_ta02.51" parentvariable="b" parentconcept="beg-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
