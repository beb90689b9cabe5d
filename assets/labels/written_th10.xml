<document>
  <sentences docid="written_th10">
    <amr id="written_th10.1" order="1" />
    <amr id="written_th10.2" order="2" />
    <amr id="written_th10.3" order="3" />
    <amr id="written_th10.4" order="4" />
    <amr id="written_th10.5" order="5" />
    <amr id="written_th10.6" order="6" />
    <amr id="written_th10.7" order="7" />
    <amr id="written_th10.8" order="8" />
    <amr id="written_th10.9" order="9" />
    <amr id="written_th10.10" order="10" />
    <amr id="written_th10.11" order="11" />
    <amr id="written_th10.12" order="12" />
    <amr id="written_th10.13" order="13" />
    <amr id="written_th10.14" order="14" />
    <amr id="written_th10.15" order="15" />
    <amr id="written_th10.16" order="16" />
    <amr id="written_th10.17" order="17" />
    <amr id="written_th10.18" order="18" />
    <amr id="written_th10.19" order="19" />
    <amr id="written_th10.20" order="20" />
    <amr id="written_th10.21" order="21" />
    <amr id="written_th10.22" order="22" />
    <amr id="written_th10.23" order="23" />
    <amr id="written_th10.24" order="24" />
    <amr id="written_th10.25" order="25" />
    <amr id="written_th10.26" order="26" />
    <amr id="written_th10.27" order="27" />
    <amr id="written_th10.28" order="28" />
    <amr id="written_th10.29" order="29" />
    <amr id="written_th10.30" order="30" />
    <amr id="written_th10.31" order="31" />
    <amr id="written_th10.32" order="32" />
    <amr id="written_th10.33" order="33" />
    <amr id="written_th10.34" order="34" />
    <amr id="written_th10.35" order="35" />
    <amr id="written_th10.36" order="36" />
    <amr id="written_th10.37" order="37" />
    <amr id="written_th10.38" order="38" />
    <amr id="written_th10.39" order="39" />
    <amr id="written_th10.40" order="40" />
    <amr id="written_th10.41" order="41" />
    <amr id="written_th10.42" order="42" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_th10.1" variable="i" concept="i" />
        <mention id="written_th10.2" variable="i" concept="i" />
        <mention id="written_th10.12" variable="i" concept="i" />
        <mention id="written_th10.13" variable="i" concept="i" />
        <mention id="written_th10.14" variable="i" concept="i" />
        <mention id="written_th10.15" variable="i" concept="i" />
        <mention id="written_th10.18" variable="i" concept="i" />
        <mention id="written_th10.20" variable="i" concept="i" />
        <mention id="written_th10.21" variable="i" concept="i" />
        <mention id="written_th10.22" variable="i2" concept="i" />
        <mention id="written_th10.23" variable="i" concept="i" />
        <mention id="written_th10.24" variable="i" concept="i" />
        <mention id="written_th10.27" variable="i" concept="i" />
        <mention id="written_th10.28" variable="i" concept="i" />
        <mention id="written_th10.29" variable="d" concept="dear" />
        <mention id="written_th10.30" variable="i" concept="i" />
        <mention id="written_th10.31" variable="i" concept="i" />
        <mention id="written_th10.31" variable="p" concept="person" />
        <mention id="written_th10.32" variable="i" concept="i" />
        <mention id="written_th10.32" variable="l2" concept="lady" />
        <mention id="written_th10.34" variable="i" concept="i" />
        <mention id="written_th10.35" variable="i" concept="i" />
        <mention id="written_th10.37" variable="i" concept="i" />
        <mention id="written_th10.38" variable="i" concept="i" />
        <mention id="written_th10.38" variable="p" concept="person" />
        <implicitrole id="written_th10.39" parentvariable="w" parentconcept="wait-01" argument="ARG1" />
        <mention id="written_th10.40" variable="i3" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_th10.2" variable="w" concept="we" />
        <mention id="written_th10.4" variable="p" concept="person" />
        <mention id="written_th10.5" variable="t" concept="they" />
        <mention id="written_th10.6" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_th10.3" variable="s" concept="screen" />
        <mention id="written_th10.21" variable="s2" concept="screen" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_th10.7" variable="m" concept="man" />
        <mention id="written_th10.8" variable="h2" concept="he" />
        <implicitrole id="written_th10.8" parentvariable="s2" parentconcept="send-01" argument="ARG0" />
        <mention id="written_th10.12" variable="h" concept="he" />
        <mention id="written_th10.13" variable="h" concept="he" />
        <mention id="written_th10.14" variable="h2" concept="he" />
        <mention id="written_th10.15" variable="h" concept="he" />
        <mention id="written_th10.17" variable="i" concept="i" />
        <mention id="written_th10.18" variable="y" concept="you" />
        <mention id="written_th10.19" variable="i" concept="i" />
        <mention id="written_th10.25" variable="i" concept="it" />
        <mention id="written_th10.25" variable="w" concept="woman" />
        <mention id="written_th10.26" variable="s" concept="she" />
        <mention id="written_th10.27" variable="s" concept="she" />
        <mention id="written_th10.29" variable="s2" concept="she" />
        <implicitrole id="written_th10.31" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_th10.32" variable="s" concept="she" />
        <mention id="written_th10.33" variable="s" concept="she" />
        <mention id="written_th10.34" variable="s3" concept="she" />
        <implicitrole id="written_th10.38" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <implicitrole id="written_th10.39" parentvariable="a" parentconcept="answer-01" argument="ARG0" />
        <mention id="written_th10.40" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_th10.7" variable="c" concept="city" />
        <mention id="written_th10.36" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_th10.9" variable="w" concept="we" />
        <mention id="written_th10.11" variable="w" concept="we" />
        <mention id="written_th10.41" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_th10.9" variable="t" concept="talk-01" />
        <mention id="written_th10.10" variable="i" concept="it" />
        <implicitrole id="written_th10.11" parentvariable="b" parentconcept="begin-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_th10.14" variable="p" concept="person" />
        <mention id="written_th10.42" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_th10.15" variable="c" concept="city" />
        <mention id="written_th10.37" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_th10.15" variable="t2" concept="train" />
        <mention id="written_th10.16" variable="i" concept="it" />
        <mention id="written_th10.22" variable="t" concept="train" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_th10.15" variable="d" concept="date-entity" />
        <mention id="written_th10.21" variable="d" concept="day" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_th10.19" variable="w" concept="window" />
        <mention id="written_th10.23" variable="g" concept="glass" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_th10.20" variable="h" concept="hat" />
        <mention id="written_th10.21" variable="t" concept="thing" />
        <mention id="written_th10.27" variable="h" concept="hat" />
        <mention id="written_th10.42" variable="h2" concept="hat" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_th10.36" variable="s" concept="send-01" />
        <mention id="written_th10.37" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_th10.38" variable="s" concept="say-01" />
        <implicitrole id="written_th10.39" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_th10.38" variable="r" concept="recover-01" />
        <mention id="written_th10.40" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_th10.39" variable="a" concept="answer-01" />
        <mention id="written_th10.40" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
