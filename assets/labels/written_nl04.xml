<document>
  <sentences docid="written_nl04">
    <amr id="written_nl04.1" order="1" />
    <amr id="written_nl04.2" order="2" />
    <amr id="written_nl04.3" order="3" />
    <amr id="written_nl04.4" order="4" />
    <amr id="written_nl04.5" order="5" />
    <amr id="written_nl04.6" order="6" />
    <amr id="written_nl04.7" order="7" />
    <amr id="written_nl04.8" order="8" />
    <amr id="written_nl04.9" order="9" />
    <amr id="written_nl04.10" order="10" />
    <amr id="written_nl04.11" order="11" />
    <amr id="written_nl04.12" order="12" />
    <amr id="written_nl04.13" order="13" />
    <amr id="written_nl04.14" order="14" />
    <amr id="written_nl04.15" order="15" />
    <amr id="written_nl04.16" order="16" />
    <amr id="written_nl04.17" order="17" />
    <amr id="written_nl04.18" order="18" />
    <amr id="written_nl04.19" order="19" />
    <amr id="written_nl04.20" order="20" />
    <amr id="written_nl04.21" order="21" />
    <amr id="written_nl04.22" order="22" />
    <amr id="written_nl04.23" order="23" />
    <amr id="written_nl04.24" order="24" />
    <amr id="written_nl04.25" order="25" />
    <amr id="written_nl04.26" order="26" />
    <amr id="written_nl04.27" order="27" />
    <amr id="written_nl04.28" order="28" />
    <amr id="written_nl04.29" order="29" />
    <amr id="written_nl04.30" order="30" />
    <amr id="written_nl04.31" order="31" />
    <amr id="written_nl04.32" order="32" />
    <amr id="written_nl04.33" order="33" />
    <amr id="written_nl04.34" order="34" />
    <amr id="written_nl04.35" order="35" />
    <amr id="written_nl04.36" order="36" />
    <amr id="written_nl04.37" order="37" />
    <amr id="written_nl04.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nl04.1" variable="i" concept="i" />
        <mention id="written_nl04.2" variable="y" concept="you" />
        <implicitrole id="written_nl04.2" parentvariable="r" parentconcept="recommend-01" argument="ARG2" />
        <mention id="written_nl04.3" variable="i" concept="i" />
        <mention id="written_nl04.9" variable="i" concept="i" />
        <mention id="written_nl04.17" variable="i" concept="i" />
        <mention id="written_nl04.18" variable="y" concept="you" />
        <mention id="written_nl04.22" variable="i" concept="i" />
        <mention id="written_nl04.24" variable="i" concept="i" />
        <mention id="written_nl04.33" variable="i" concept="i" />
        <mention id="written_nl04.37" variable="i" concept="i" />
        <mention id="written_nl04.38" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nl04.1" variable="y" concept="you" />
        <mention id="written_nl04.2" variable="i" concept="i" />
        <mention id="written_nl04.18" variable="i" concept="i" />
        <mention id="written_nl04.22" variable="y" concept="you" />
        <mention id="written_nl04.26" variable="y" concept="you" />
        <mention id="written_nl04.27" variable="i3" concept="i" />
        <mention id="written_nl04.36" variable="i" concept="i" />
        <mention id="written_nl04.37" variable="y" concept="you" />
        <mention id="written_nl04.38" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nl04.1" variable="i2" concept="it" />
        <mention id="written_nl04.1" variable="w3" concept="work-of-art" />
        <mention id="written_nl04.2" variable="i2" concept="it" />
        <mention id="written_nl04.3" variable="t" concept="thing" />
        <implicitrole id="written_nl04.3" parentvariable="e" parentconcept="end-01" argument="ARG1" />
        <mention id="written_nl04.4" variable="i" concept="it" />
        <mention id="written_nl04.5" variable="i" concept="it" />
        <mention id="written_nl04.7" variable="m2" concept="movie" />
        <implicitrole id="written_nl04.8" parentvariable="q" parentconcept="quit-01" argument="ARG1" />
        <mention id="written_nl04.14" variable="i" concept="it" />
        <mention id="written_nl04.15" variable="i" concept="it" />
        <mention id="written_nl04.16" variable="i" concept="it" />
        <mention id="written_nl04.18" variable="i2" concept="it" />
        <mention id="written_nl04.22" variable="f" concept="film" />
        <implicitrole id="written_nl04.24" parentvariable="w" parentconcept="watch-01" argument="ARG1" />
        <mention id="written_nl04.31" variable="m3" concept="movie" />
        <mention id="written_nl04.37" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nl04.2" variable="n2" concept="note" />
        <mention id="written_nl04.3" variable="p" concept="page" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nl04.3" variable="p2" concept="person" />
        <mention id="written_nl04.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nl04.5" variable="p" concept="person" />
        <implicitrole id="written_nl04.5" parentvariable="h3" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_nl04.6" variable="s" concept="she" />
        <mention id="written_nl04.11" variable="s" concept="she" />
        <mention id="written_nl04.20" variable="p" concept="person" />
        <mention id="written_nl04.21" variable="s" concept="she" />
        <mention id="written_nl04.23" variable="s" concept="she" />
        <mention id="written_nl04.24" variable="s2" concept="she" />
        <mention id="written_nl04.26" variable="s" concept="she" />
        <implicitrole id="written_nl04.26" parentvariable="h3" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_nl04.26" parentvariable="c2" parentconcept="collect-01" argument="ARG2" />
        <mention id="written_nl04.33" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nl04.5" variable="f" concept="farm" />
        <implicitrole id="written_nl04.11" parentvariable="s2" parentconcept="stay-01" argument="ARG3" />
        <implicitrole id="written_nl04.23" parentvariable="a3" parentconcept="arrive-01" argument="ARG4" />
        <mention id="written_nl04.33" variable="f" concept="farm" />
        <mention id="written_nl04.34" variable="i" concept="it" />
        <mention id="written_nl04.36" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nl04.5" variable="m" concept="man" />
        <implicitrole id="written_nl04.5" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG0" />
        <mention id="written_nl04.7" variable="h" concept="he" />
        <mention id="written_nl04.11" variable="h" concept="he" />
        <implicitrole id="written_nl04.11" parentvariable="h2" parentconcept="hate-01" argument="ARG1" />
        <mention id="written_nl04.20" variable="h" concept="he" />
        <mention id="written_nl04.23" variable="h" concept="he" />
        <mention id="written_nl04.23" variable="h2" concept="he" />
        <mention id="written_nl04.26" variable="h2" concept="he" />
        <implicitrole id="written_nl04.26" parentvariable="c" parentconcept="come-01" argument="ARG1" />
        <implicitrole id="written_nl04.26" parentvariable="c2" parentconcept="collect-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nl04.5" variable="p2" concept="person" />
        <mention id="written_nl04.26" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nl04.7" variable="c" concept="corkscrew" />
        <mention id="written_nl04.33" variable="c" concept="corkscrew" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nl04.7" variable="g" concept="go-02" />
        <mention id="written_nl04.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nl04.8" variable="m" concept="music" />
        <mention id="written_nl04.9" variable="u" concept="use-01" />
        <mention id="written_nl04.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nl04.8" variable="t" concept="they" />
        <mention id="written_nl04.34" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nl04.11" variable="p" concept="person" />
        <mention id="written_nl04.11" variable="g" concept="girl" />
        <mention id="written_nl04.20" variable="k" concept="kid" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nl04.12" variable="d" concept="director" />
        <mention id="written_nl04.13" variable="t" concept="this" />
        <mention id="written_nl04.14" variable="t2" concept="this" />
        <mention id="written_nl04.14" variable="p" concept="person" />
        <implicitrole id="written_nl04.14" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_nl04.14" parentvariable="m" parentconcept="make-01" argument="ARG0" />
        <mention id="written_nl04.16" variable="s3" concept="she" />
        <mention id="written_nl04.25" variable="p" concept="person" />
        <mention id="written_nl04.28" variable="s" concept="she" />
        <mention id="written_nl04.29" variable="s" concept="she" />
        <mention id="written_nl04.29" variable="s2" concept="she" />
        <mention id="written_nl04.30" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nl04.13" variable="p" concept="person" />
        <mention id="written_nl04.14" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nl04.15" variable="f" concept="flop-01" />
        <implicitrole id="written_nl04.16" parentvariable="b" parentconcept="blame-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nl04.18" variable="p" concept="problem" />
        <mention id="written_nl04.19" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nl04.19" variable="w" concept="well" />
        <mention id="written_nl04.19" variable="w3" concept="well" />
        <mention id="written_nl04.20" variable="t" concept="there" />
        <implicitrole id="written_nl04.20" parentvariable="c" parentconcept="check-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nl04.20" variable="s2" concept="something" />
        <mention id="written_nl04.21" variable="i" concept="it" />
        <mention id="written_nl04.23" variable="i" concept="it" />
        <mention id="written_nl04.23" variable="r" concept="ring" />
        <mention id="written_nl04.30" variable="r" concept="ring" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nl04.20" variable="d" concept="drop-01" />
        <implicitrole id="written_nl04.20" parentvariable="t2" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nl04.21" variable="k" concept="know-01" />
        <mention id="written_nl04.22" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nl04.24" variable="p" concept="possible-01" />
        <mention id="written_nl04.25" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nl04.26" variable="t" concept="theory" />
        <mention id="written_nl04.27" variable="i" concept="it" />
        <mention id="written_nl04.27" variable="i2" concept="it" />
        <mention id="written_nl04.29" variable="i" concept="it" />
        <mention id="written_nl04.30" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nl04.27" variable="p" concept="person" />
        <mention id="written_nl04.29" variable="h" concept="he" />
        <mention id="written_nl04.32" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_nl04.28" variable="a2" concept="ask-01" />
        <mention id="written_nl04.29" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="written_nl04.30" variable="t2" concept="think-01" />
        <mention id="written_nl04.31" variable="t" concept="that" />
        <mention id="written_nl04.31" variable="t2" concept="that" />
        <mention id="written_nl04.32" variable="i" concept="it" />
        <implicitrole id="written_nl04.32" parentvariable="d" parentconcept="devastate-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="written_nl04.33" variable="b" concept="burn-01" />
        <mention id="written_nl04.34" variable="b" concept="burn-01" />
        <mention id="written_nl04.35" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="written_nl04.34" variable="p" concept="person" />
        <mention id="written_nl04.35" variable="h" concept="he" />
        <mention id="written_nl04.36" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="written_nl04.35" variable="a" concept="agree-01" />
        <mention id="written_nl04.36" variable="a" concept="agree-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
