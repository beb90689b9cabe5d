<document>
  <sentences docid="written_sg04">
    <amr id="written_sg04.1" order="1" />
    <amr id="written_sg04.2" order="2" />
    <amr id="written_sg04.3" order="3" />
    <amr id="written_sg04.4" order="4" />
    <amr id="written_sg04.5" order="5" />
    <amr id="written_sg04.6" order="6" />
    <amr id="written_sg04.7" order="7" />
    <amr id="written_sg04.8" order="8" />
    <amr id="written_sg04.9" order="9" />
    <amr id="written_sg04.10" order="10" />
    <amr id="written_sg04.11" order="11" />
    <amr id="written_sg04.12" order="12" />
    <amr id="written_sg04.13" order="13" />
    <amr id="written_sg04.14" order="14" />
    <amr id="written_sg04.15" order="15" />
    <amr id="written_sg04.16" order="16" />
    <amr id="written_sg04.17" order="17" />
    <amr id="written_sg04.18" order="18" />
    <amr id="written_sg04.19" order="19" />
    <amr id="written_sg04.20" order="20" />
    <amr id="written_sg04.21" order="21" />
    <amr id="written_sg04.22" order="22" />
    <amr id="written_sg04.23" order="23" />
    <amr id="written_sg04.24" order="24" />
    <amr id="written_sg04.25" order="25" />
    <amr id="written_sg04.26" order="26" />
    <amr id="written_sg04.27" order="27" />
    <amr id="written_sg04.28" order="28" />
    <amr id="written_sg04.29" order="29" />
    <amr id="written_sg04.30" order="30" />
    <amr id="written_sg04.31" order="31" />
    <amr id="written_sg04.32" order="32" />
    <amr id="written_sg04.33" order="33" />
    <amr id="written_sg04.34" order="34" />
    <amr id="written_sg04.35" order="35" />
    <amr id="written_sg04.36" order="36" />
    <amr id="written_sg04.37" order="37" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sg04.1" variable="i" concept="i" />
        <mention id="written_sg04.2" variable="i" concept="i" />
        <mention id="written_sg04.3" variable="i" concept="i" />
        <mention id="written_sg04.4" variable="y" concept="you" />
        <implicitrole id="written_sg04.4" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sg04.5" variable="i" concept="i" />
        <mention id="written_sg04.7" variable="i" concept="i" />
        <mention id="written_sg04.10" variable="i" concept="i" />
        <mention id="written_sg04.15" variable="i" concept="i" />
        <mention id="written_sg04.16" variable="i" concept="i" />
        <mention id="written_sg04.17" variable="i" concept="i" />
        <mention id="written_sg04.18" variable="y" concept="you" />
        <implicitrole id="written_sg04.18" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sg04.19" variable="i" concept="i" />
        <mention id="written_sg04.27" variable="i" concept="i" />
        <mention id="written_sg04.30" variable="y" concept="you" />
        <implicitrole id="written_sg04.30" parentvariable="e" parentconcept="explain-01" argument="ARG2" />
        <mention id="written_sg04.31" variable="y" concept="you" />
        <mention id="written_sg04.32" variable="i" concept="i" />
        <mention id="written_sg04.33" variable="i" concept="i" />
        <mention id="written_sg04.35" variable="i" concept="i" />
        <mention id="written_sg04.37" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_sg04.1" parentvariable="e" parentconcept="entertain-01" argument="ARG0" />
        <mention id="written_sg04.3" variable="m" concept="man" />
        <mention id="written_sg04.4" variable="h" concept="he" />
        <mention id="written_sg04.5" variable="y" concept="you" />
        <mention id="written_sg04.17" variable="p" concept="person" />
        <mention id="written_sg04.18" variable="h" concept="he" />
        <mention id="written_sg04.22" variable="y" concept="you" />
        <implicitrole id="written_sg04.28" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_sg04.29" variable="p" concept="person" />
        <mention id="written_sg04.30" variable="p" concept="person" />
        <mention id="written_sg04.31" variable="i" concept="i" />
        <mention id="written_sg04.33" variable="m" concept="man" />
        <mention id="written_sg04.34" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sg04.2" variable="h" concept="horse" />
        <mention id="written_sg04.32" variable="h" concept="horse" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sg04.5" variable="t" concept="town" />
        <mention id="written_sg04.6" variable="t" concept="town" />
        <mention id="written_sg04.7" variable="i2" concept="it" />
        <mention id="written_sg04.8" variable="i" concept="it" />
        <mention id="written_sg04.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sg04.10" variable="l" concept="law" />
        <mention id="written_sg04.15" variable="c" concept="custom" />
        <implicitrole id="written_sg04.16" parentvariable="s" parentconcept="submit-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sg04.11" variable="g2" concept="guest" />
        <mention id="written_sg04.12" variable="h2" concept="he" />
        <mention id="written_sg04.13" variable="h" concept="he" />
        <mention id="written_sg04.14" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sg04.17" variable="p2" concept="person" />
        <mention id="written_sg04.20" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sg04.18" variable="s" concept="say-01" />
        <implicitrole id="written_sg04.19" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sg04.19" variable="r3" concept="road" />
        <mention id="written_sg04.21" variable="i" concept="it" />
        <implicitrole id="written_sg04.22" parentvariable="b" parentconcept="be-located-at-91" argument="ARG1" />
        <mention id="written_sg04.23" variable="i" concept="it" />
        <mention id="written_sg04.24" variable="i" concept="it" />
        <mention id="written_sg04.27" variable="p2" concept="project" />
        <mention id="written_sg04.36" variable="r" concept="road" />
        <mention id="written_sg04.37" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sg04.28" variable="p2" concept="person" />
        <mention id="written_sg04.29" variable="h2" concept="he" />
        <implicitrole id="written_sg04.29" parentvariable="t" parentconcept="take-away-05" argument="ARG0" />
        <mention id="written_sg04.30" variable="h" concept="he" />
        <mention id="written_sg04.31" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sg04.28" variable="h2" concept="hand" />
        <mention id="written_sg04.29" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sg04.31" variable="b" concept="bridge" />
        <mention id="written_sg04.34" variable="b2" concept="bridge" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sg04.34" variable="g" concept="go-on-15" />
        <mention id="written_sg04.35" variable="t" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
