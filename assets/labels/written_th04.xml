<document>
  <sentences docid="written_th04">
    <amr id="written_th04.1" order="1" />
    <amr id="written_th04.2" order="2" />
    <amr id="written_th04.3" order="3" />
    <amr id="written_th04.4" order="4" />
    <amr id="written_th04.5" order="5" />
    <amr id="written_th04.6" order="6" />
    <amr id="written_th04.7" order="7" />
    <amr id="written_th04.8" order="8" />
    <amr id="written_th04.9" order="9" />
    <amr id="written_th04.10" order="10" />
    <amr id="written_th04.11" order="11" />
    <amr id="written_th04.12" order="12" />
    <amr id="written_th04.13" order="13" />
    <amr id="written_th04.14" order="14" />
    <amr id="written_th04.15" order="15" />
    <amr id="written_th04.16" order="16" />
    <amr id="written_th04.17" order="17" />
    <amr id="written_th04.18" order="18" />
    <amr id="written_th04.19" order="19" />
    <amr id="written_th04.20" order="20" />
    <amr id="written_th04.21" order="21" />
    <amr id="written_th04.22" order="22" />
    <amr id="written_th04.23" order="23" />
    <amr id="written_th04.24" order="24" />
    <amr id="written_th04.25" order="25" />
    <amr id="written_th04.26" order="26" />
    <amr id="written_th04.27" order="27" />
    <amr id="written_th04.28" order="28" />
    <amr id="written_th04.29" order="29" />
    <amr id="written_th04.30" order="30" />
    <amr id="written_th04.31" order="31" />
    <amr id="written_th04.32" order="32" />
    <amr id="written_th04.33" order="33" />
    <amr id="written_th04.34" order="34" />
    <amr id="written_th04.35" order="35" />
    <amr id="written_th04.36" order="36" />
    <amr id="written_th04.37" order="37" />
    <amr id="written_th04.38" order="38" />
    <amr id="written_th04.39" order="39" />
    <amr id="written_th04.40" order="40" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_th04.1" variable="p" concept="person" />
        <mention id="written_th04.1" variable="p2" concept="person" />
        <mention id="written_th04.3" variable="h2" concept="he" />
        <mention id="written_th04.4" variable="h" concept="he" />
        <mention id="written_th04.13" variable="m" concept="master" />
        <mention id="written_th04.17" variable="y" concept="you" />
        <mention id="written_th04.19" variable="m" concept="man" />
        <mention id="written_th04.20" variable="h" concept="he" />
        <mention id="written_th04.21" variable="h" concept="he" />
        <mention id="written_th04.22" variable="h" concept="he" />
        <implicitrole id="written_th04.22" parentvariable="p" parentconcept="pass-03" argument="ARG1" />
        <mention id="written_th04.24" variable="h2" concept="he" />
        <implicitrole id="written_th04.24" parentvariable="p" parentconcept="promise-01" argument="ARG1" />
        <mention id="written_th04.27" variable="p" concept="person" />
        <mention id="written_th04.28" variable="h" concept="he" />
        <mention id="written_th04.31" variable="h2" concept="he" />
        <mention id="written_th04.32" variable="h2" concept="he" />
        <implicitrole id="written_th04.32" parentvariable="a" parentconcept="ask-02" argument="ARG0" />
        <mention id="written_th04.33" variable="h" concept="he" />
        <mention id="written_th04.34" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_th04.1" variable="i" concept="i" />
        <mention id="written_th04.7" variable="i" concept="i" />
        <mention id="written_th04.8" variable="i" concept="i" />
        <mention id="written_th04.9" variable="i" concept="i" />
        <mention id="written_th04.10" variable="i" concept="i" />
        <mention id="written_th04.11" variable="i" concept="i" />
        <mention id="written_th04.12" variable="i" concept="i" />
        <mention id="written_th04.13" variable="i" concept="i" />
        <mention id="written_th04.14" variable="b2" concept="boy" />
        <mention id="written_th04.15" variable="h" concept="he" />
        <mention id="written_th04.16" variable="h" concept="he" />
        <mention id="written_th04.18" variable="i" concept="i" />
        <mention id="written_th04.19" variable="i" concept="i" />
        <mention id="written_th04.21" variable="i" concept="i" />
        <mention id="written_th04.22" variable="i" concept="i" />
        <mention id="written_th04.23" variable="i" concept="i" />
        <mention id="written_th04.25" variable="i" concept="i" />
        <implicitrole id="written_th04.26" parentvariable="j" parentconcept="journey-01" argument="ARG0" />
        <mention id="written_th04.27" variable="i" concept="i" />
        <mention id="written_th04.29" variable="i" concept="i" />
        <mention id="written_th04.30" variable="i" concept="i" />
        <mention id="written_th04.31" variable="i" concept="i" />
        <mention id="written_th04.32" variable="i" concept="i" />
        <mention id="written_th04.33" variable="i" concept="i" />
        <mention id="written_th04.35" variable="i" concept="i" />
        <mention id="written_th04.36" variable="i" concept="i" />
        <mention id="written_th04.37" variable="i" concept="i" />
        <mention id="written_th04.38" variable="i" concept="i" />
        <implicitrole id="written_th04.38" parentvariable="b" parentconcept="buy-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_th04.1" variable="s" concept="school" />
        <implicitrole id="written_th04.9" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <mention id="written_th04.14" variable="s" concept="school" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_th04.1" variable="v" concept="veranda" />
        <mention id="written_th04.25" variable="v" concept="veranda" />
        <mention id="written_th04.40" variable="v" concept="veranda" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_th04.2" variable="w" concept="we" />
        <mention id="written_th04.4" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_th04.3" variable="s" concept="spectacles" />
        <mention id="written_th04.4" variable="t" concept="they" />
        <mention id="written_th04.33" variable="g2" concept="glasses" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_th04.3" variable="p" concept="person" />
        <mention id="written_th04.4" variable="s" concept="she" />
        <mention id="written_th04.34" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_th04.5" variable="s" concept="schoolmaster" />
        <mention id="written_th04.6" variable="t" concept="they" />
        <mention id="written_th04.6" variable="t2" concept="they" />
        <mention id="written_th04.7" variable="m2" concept="man" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_th04.8" variable="p" concept="person" />
        <mention id="written_th04.9" variable="h" concept="he" />
        <mention id="written_th04.10" variable="h" concept="he" />
        <implicitrole id="written_th04.11" parentvariable="s" parentconcept="set-08" argument="ARG0" />
        <implicitrole id="written_th04.15" parentvariable="w" parentconcept="want-01" argument="ARG0" />
        <mention id="written_th04.18" variable="p" concept="person" />
        <mention id="written_th04.23" variable="p" concept="person" />
        <mention id="written_th04.24" variable="h" concept="he" />
        <implicitrole id="written_th04.25" parentvariable="h" parentconcept="hire-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_th04.8" variable="p2" concept="press" />
        <mention id="written_th04.25" variable="p2" concept="press" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_th04.9" variable="l" concept="learn-01" />
        <mention id="written_th04.10" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_th04.11" variable="b2" concept="bullock" />
        <mention id="written_th04.12" variable="a2" concept="animal" />
        <mention id="written_th04.17" variable="b" concept="beast" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_th04.13" variable="w" concept="we" />
        <mention id="written_th04.26" variable="w" concept="we" />
        <mention id="written_th04.27" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_th04.13" variable="u2" concept="umbrella" />
        <mention id="written_th04.19" variable="u" concept="umbrella" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_th04.16" variable="e" concept="examination-02" />
        <mention id="written_th04.29" variable="e" concept="examine-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_th04.16" variable="c" concept="city" />
        <mention id="written_th04.26" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_th04.17" variable="d" concept="drive-01" />
        <mention id="written_th04.18" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_th04.21" variable="t2" concept="table" />
        <mention id="written_th04.22" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_th04.26" variable="m" concept="monetary-quantity" />
        <mention id="written_th04.27" variable="s" concept="sum" />
        <mention id="written_th04.28" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_th04.31" variable="l" concept="list" />
        <mention id="written_th04.32" variable="p" concept="paper" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
